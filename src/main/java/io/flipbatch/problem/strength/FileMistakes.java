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

/**
 * Describes wrong programs that a good test set should catch. These programs solve one case correctly, but mishandle a
 * file of several cases. For example, a contestant's program may not reset a counter between cases.
 */
final class FileMistakes extends RequirementFamily {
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
            addStaleState();
        }
        if (sizes.all().samples().stream().anyMatch(this::mayBeImpossible)) {
            mistake("found-not-reset", "remembers that the previous case had a solution")
                    .when(after(Case::isSolvable).and(facts -> facts.answer() < 0));
            mistake("stops-at-impossible", "stops after a case that has no solution")
                    .when(after(before -> !before.isSolvable()).and(facts -> facts.answer() >= 0));
        }
        int mostCases = framing.cases().max();
        addInLongFile("cases-in-one-digit", "counts cases in one digit", testCase -> testCase.number() > 9)
                .onlyIf(mostCases > 9);
        addInLongFile("cases-in-a-byte", "counts cases in 8 bits", testCase -> testCase.number() > 255)
                .onlyIf(mostCases > 255);
        if (framing.hasLastLine() && format.startsWithName()) {
            String end = framing.until().get(0);
            // Some problems end their input with a line such as "end". A contestant's program that compares carelessly
            // also stops at a case named "endless" or "weekend".
            String stops = "stops at a case whose name ";
            addInLongFile(
                    "ends-at-prefix",
                    stops + "starts with '" + end + "'",
                    testCase -> testCase.name().startsWith(end));
            addInLongFile(
                    "ends-at-suffix",
                    stops + "ends in '" + end + "'",
                    testCase -> testCase.name().endsWith(end));
        }
    }

    /**
     * Requires the tests to catch programs that forget to reset something between cases, such as a counter or the
     * board.
     */
    private void addStaleState() {
        mistake("count-not-reset", "continues the move count of the previous case")
                .onlyIf(problem.answers().has(Placeholder.ANSWER) || asksMinimum())
                .when(after(before -> before.answer() > 0).and(facts -> facts.answer() >= 0));
        possibleMistake("solutions-not-reset", "continues the count of free switches of the previous case")
                .onlyIf(problem.answers().has(Placeholder.SOLUTIONS))
                .when(after(before -> before.solutions().bitLength() > 1).and(facts -> facts.answer() >= 0));
        if (format.moveBounds() instanceof LinkBounds linkBounds) {
            mistake("links-not-cleared", "keeps the links of the previous case")
                    .when(facts ->
                            facts.follows(before -> facts.isWrongIfSolvedWith(merged(linkBounds, facts, before))));
        }
        mistake("best-not-reset", "keeps the minimum of the previous case")
                .onlyIf(asksMinimum())
                .when(facts -> facts.follows(before -> before.isSolvable() && before.answer() < facts.answer()));
        mistake("board-not-cleared", "keeps the rest of a larger board from the previous case")
                .onlyIf(!bounds.isFixed())
                .when(facts -> facts.answer() >= 0 && facts.follows(before -> isFarLarger(before, facts.solved())));
        mistake("sized-once", "keeps the arrays that it allocated for a smaller board")
                .onlyIf(!bounds.isFixed())
                .when(facts -> facts.follows(before -> isFarLarger(facts.solved(), before)));
    }

    /**
     * Returns the moves as seen by a program that forgets to clear its graph between cases. That graph has the edges of
     * both this case and the previous case.
     */
    private static DeclaredMoves merged(LinkBounds linkBounds, CaseFacts facts, Case before) {
        Graph current = linkBounds.graph(facts.setup().declaredMoves());
        Graph previous = linkBounds.graph(before.setup().declaredMoves());
        return Graph.where(
                        facts.cells(),
                        linkBounds.bothWays(),
                        (from, to) -> current.has(from, to) || previous.has(from, to))
                .toMoves();
    }

    /**
     * Returns whether {@code large} is a big board that needs at least one move and has more cells than {@code other}.
     * Big means more than half the cells of the largest allowed board. A big board next to a smaller board can catch a
     * program that does not clear its arrays between cases.
     */
    private boolean isFarLarger(Case large, Case other) {
        int cells = large.size().cells();
        return large.answer() > 0
                && 2 * cells > bounds.largest().cells()
                && cells > other.size().cells();
    }

    /** Returns a condition that a case meets if the previous case in the file passes the given test. */
    private static Predicate<CaseFacts> after(Predicate<Case> before) {
        return facts -> facts.follows(before);
    }

    /**
     * Adds a simulated wrong program that only a long input file can catch, such as a program that counts cases in 8
     * bits. {@code test} says on which cases the wrong program fails.
     */
    private Requirement addInLongFile(String name, String description, Predicate<Case> test) {
        return mistake(name, description).among(CandidateFiles.Kind.MANY).when(facts -> test.test(facts.solved()));
    }
}
