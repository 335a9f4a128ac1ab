package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.FileKind;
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
        searchAmong(FileKind.MIXED_CASES);
        Framing framing = format.framing();
        if (!framing.hasManyCases()) {
            return;
        }
        mistake("first-case-only", "answers only the first case").when(after(before -> true));
        mistake("stops-at-zero", "stops after a case that needs no move")
                .onlyIf(mayStartSolved())
                .when(after(before -> before.answer() == 0).and(testCase -> testCase.answer() != 0));
        if (mostMoves() > 0) {
            addStaleState();
        }
        if (sizes.all().samples().stream().anyMatch(this::mayBeImpossible)) {
            mistake("found-not-reset", "remembers that the previous case had a solution")
                    .when(after(Case::isSolvable).and(testCase -> testCase.answer() < 0));
            mistake("stops-at-impossible", "stops after a case that has no solution")
                    .when(after(before -> !before.isSolvable()).and(testCase -> testCase.answer() >= 0));
        }
        searchAmong(FileKind.MANY_CASES);
        mistake("cases-in-one-digit", "counts cases in one digit")
                .onlyIf(framing.cases().max() > 9)
                .when(testCase -> testCase.solved().number() > 9);
        mistake("cases-in-a-byte", "counts cases in 8 bits")
                .onlyIf(framing.cases().max() > 255)
                .when(testCase -> testCase.solved().number() > 255);
        if (framing.hasLastLine() && format.startsWithName()) {
            String end = framing.until().get(0);
            // Some problems end their input with a line such as "end". A contestant's program that compares carelessly
            // also stops at a case named "endless" or "weekend".
            mistake("ends-at-prefix", "stops at a case whose name starts with '" + end + "'")
                    .when(testCase -> testCase.solved().name().startsWith(end));
            mistake("ends-at-suffix", "stops at a case whose name ends in '" + end + "'")
                    .when(testCase -> testCase.solved().name().endsWith(end));
        }
    }

    /**
     * Requires the tests to catch programs that forget to reset something between cases, such as a counter or the
     * board.
     */
    private void addStaleState() {
        mistake("count-not-reset", "continues the move count of the previous case")
                .onlyIf(answers.has(Placeholder.ANSWER) || answers.asksMinimum())
                .when(after(before -> before.answer() > 0).and(testCase -> testCase.answer() >= 0));
        possibleMistake("solutions-not-reset", "continues the count of free switches of the previous case")
                .onlyIf(answers.has(Placeholder.SOLUTIONS))
                .when(after(before -> before.solutions().bitLength() > 1).and(testCase -> testCase.answer() >= 0));
        if (format.moveBounds() instanceof LinkBounds linkBounds) {
            mistake("links-not-cleared", "keeps the links of the previous case")
                    .when(testCase -> testCase.follows(
                            before -> testCase.isWrongIfSolvedWith(merged(linkBounds, testCase, before))));
        }
        mistake("best-not-reset", "keeps the minimum of the previous case")
                .onlyIf(answers.asksMinimum())
                .when(testCase ->
                        testCase.follows(before -> before.isSolvable() && before.answer() < testCase.answer()));
        mistake("board-not-cleared", "keeps the rest of a larger board from the previous case")
                .onlyIf(!bounds.isFixed())
                .when(testCase ->
                        testCase.answer() >= 0 && testCase.follows(before -> isFarLarger(before, testCase.solved())));
        mistake("sized-once", "keeps the arrays that it allocated for a smaller board")
                .onlyIf(!bounds.isFixed())
                .when(testCase -> testCase.follows(before -> isFarLarger(testCase.solved(), before)));
    }

    /**
     * Returns the moves as seen by a program that forgets to clear its graph between cases. That graph has the edges of
     * both this case and the previous case.
     */
    private static DeclaredMoves merged(LinkBounds linkBounds, AnalysedCase testCase, Case before) {
        Graph current = linkBounds.graph(testCase.setup().declaredMoves());
        Graph previous = linkBounds.graph(before.setup().declaredMoves());
        Graph.Linked inEither = (from, to) -> current.has(from, to) || previous.has(from, to);
        return Graph.where(testCase.cells(), linkBounds.bothWays(), inEither).toMoves();
    }

    /**
     * Returns whether {@code large} is an unsolved board with more cells than {@code other}, and with more than half
     * the cells of the largest allowed board.
     */
    private boolean isFarLarger(Case large, Case other) {
        int cells = large.size().cells();
        return large.answer() > 0
                && 2 * cells > bounds.largest().cells()
                && cells > other.size().cells();
    }

    /** Returns a condition that a case meets if the previous case in the file passes the given test. */
    private static Predicate<AnalysedCase> after(Predicate<Case> before) {
        return testCase -> testCase.follows(before);
    }
}
