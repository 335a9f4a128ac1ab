package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.Framing;
import io.flipbatch.problem.format.Graph;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.puzzle.DeclaredMoves;
import java.util.function.Predicate;

/** Wrong solutions with a right method in a wrong loop over a file's cases. */
final class FileMistakes extends CataloguePart {
    FileMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    TestSource usualSource() {
        return CandidateFiles.Kind.TOURS;
    }

    @Override
    void addEntries() {
        Framing framing = format.framing();
        if (!framing.hasManyCases()) {
            return;
        }
        mistake("first-case-only", "answers only the first case").when(after(before -> true));
        mistake("stops-at-zero", "stops after a case that needs no move")
                .onlyIf(mayStartSolved())
                .when(after(before -> before.answer() == 0).and(facts -> facts.answer() != 0));
        if (mostMoves() > 0) {
            inWhatIsReset();
        }
        if (sizes.all().drawn().stream().anyMatch(this::mayBeImpossible)) {
            mistake("found-not-reset", "remembers that the case before had a solution")
                    .when(after(Case::isSolvable).and(facts -> facts.answer() < 0));
            mistake("stops-at-impossible", "stops after a case that has no solution")
                    .when(after(before -> !before.isSolvable()).and(facts -> facts.answer() >= 0));
        }
        int most = framing.cases().max();
        amongMany("cases-in-one-digit", "counts cases in one digit", testCase -> testCase.number() > 9)
                .onlyIf(most > 9);
        amongMany("cases-in-a-byte", "counts cases in 8 bits", testCase -> testCase.number() > 255)
                .onlyIf(most > 255);
        if (framing.hasLastLine() && format.startsWithName()) {
            String end = framing.until().get(0);
            String name = "stops at a name that ";
            amongMany(
                    "ends-at-prefix",
                    name + "starts with '" + end + "'",
                    testCase -> testCase.name().startsWith(end));
            amongMany(
                    "ends-at-suffix",
                    name + "ends in '" + end + "'",
                    testCase -> testCase.name().endsWith(end));
        }
    }

    private void inWhatIsReset() {
        mistake("count-not-reset", "goes on counting from the case before")
                .onlyIf(problem.answers().has(Placeholder.ANSWER) || asksMinimum())
                .when(after(before -> before.answer() > 0).and(facts -> facts.answer() >= 0));
        possibleMistake("solutions-not-reset", "goes on counting free switches from the case before")
                .onlyIf(problem.answers().has(Placeholder.SOLUTIONS))
                .when(after(before -> before.solutions().bitLength() > 1).and(facts -> facts.answer() >= 0));
        if (format.wires() instanceof LinkBounds rule) {
            mistake("links-not-cleared", "keeps the links of the case before")
                    .when(facts -> facts.follows(before -> facts.differsFrom(merged(rule, facts, before))));
        }
        mistake("best-not-reset", "keeps the minimum of the case before")
                .onlyIf(asksMinimum())
                .when(facts -> facts.follows(before -> before.isSolvable() && before.answer() < facts.answer()));
        mistake("board-not-cleared", "keeps the rest of a larger board from the case before")
                .onlyIf(!bounds.isFixed())
                .when(facts -> facts.answer() >= 0 && facts.follows(before -> isFarLarger(before, facts.solved())));
        mistake("sized-once", "keeps the room that it made for a smaller board")
                .onlyIf(!bounds.isFixed())
                .when(facts -> facts.follows(before -> isFarLarger(facts.solved(), before)));
    }

    private static DeclaredMoves merged(LinkBounds rule, CaseFacts facts, Case before) {
        Graph own = rule.graph(facts.setup().wires());
        Graph stale = rule.graph(before.setup().wires());
        return Graph.where(facts.cells(), rule.bothWays(), (from, to) -> own.has(from, to) || stale.has(from, to))
                .wires();
    }

    /** Whether the first is a large case that needs moves, and the other a smaller one. */
    private boolean isFarLarger(Case large, Case other) {
        int cells = large.size().cells();
        return large.answer() > 0
                && 2 * cells > bounds.largest().cells()
                && cells > other.size().cells();
    }

    private static Predicate<CaseFacts> after(Predicate<Case> before) {
        return facts -> facts.follows(before);
    }

    private Requirement amongMany(String name, String description, Predicate<Case> test) {
        return mistake(name, description).among(CandidateFiles.Kind.MANY).when(facts -> test.test(facts.solved()));
    }
}
