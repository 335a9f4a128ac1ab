package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.FileKind;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.Framing;
import io.flipbatch.problem.format.Graph;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.puzzle.Setup;
import java.util.function.BiPredicate;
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
        mistake("first-case-only", "answers only the first case").when(pair((before, now) -> true));
        mistake("stops-at-zero", "stops after a case that needs no move")
                .onlyIf(mayStartSolved())
                .when(pair((before, now) -> before.answer() == 0 && now.answer() != 0));
        if (mostMoves() > 0) {
            addStaleState();
        }
        if (sizes.all().samples().stream().anyMatch(this::mayBeImpossible)) {
            mistake("found-not-reset", "remembers that the previous case had a solution")
                    .when(pair((before, now) -> before.isSolvable() && !now.isSolvable()));
            mistake("stops-at-impossible", "stops after a case that has no solution")
                    .when(pair((before, now) -> !before.isSolvable() && now.isSolvable()));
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
                .when(pair((before, now) -> before.answer() > 0 && now.isSolvable()));
        possibleMistake("solutions-not-reset", "continues the count of free switches of the previous case")
                .onlyIf(answers.has(Placeholder.SOLUTIONS))
                .when(pair((before, now) -> before.solutions().bitLength() > 1 && now.isSolvable()));
        if (format.moveBounds() instanceof LinkBounds linkBounds) {
            mistake("links-not-cleared", "keeps the links of the previous case")
                    .when(now -> now.follows(before -> now.isWrongIfReadAs(merged(linkBounds, before, now.solved()))));
        }
        mistake("best-not-reset", "keeps the minimum of the previous case")
                .onlyIf(answers.asksMinimum())
                .when(pair((before, now) -> before.isSolvable() && before.answer() < now.answer()));
        mistake("board-not-cleared", "keeps the rest of a larger board from the previous case")
                .onlyIf(!bounds.isFixed())
                .when(pair((before, now) -> now.isSolvable() && isFarLarger(before, now)));
        mistake("sized-once", "keeps the arrays that it allocated for a smaller board")
                .onlyIf(!bounds.isFixed())
                .when(pair((before, now) -> isFarLarger(now, before)));
    }

    /** Returns a case as it is seen by a program that forgets to clear its graph between cases. */
    private static Setup merged(LinkBounds linkBounds, Case before, Case now) {
        Graph previous = linkBounds.graph(before.setup().declaredMoves());
        Graph current = linkBounds.graph(now.setup().declaredMoves());
        Graph.Linked inEither = (from, to) -> current.has(from, to) || previous.has(from, to);
        Graph merged = Graph.where(now.size().cells(), linkBounds.bothWays(), inEither);
        return now.setup().withDeclaredMoves(merged.toMoves());
    }

    /**
     * Returns whether two neighbouring cases differ enough to catch a program that does not clear or resize its arrays.
     * The board in {@code large} must need at least one move, and must have more cells than {@code other}. It must also
     * be big: if the problem allows 100 cells, it needs more than 50.
     */
    private boolean isFarLarger(Case large, Case other) {
        int cells = large.size().cells();
        return large.answer() > 0
                && 2 * cells > bounds.largest().cells()
                && cells > other.size().cells();
    }

    /**
     * Returns a predicate that applies {@code condition} to the previous case and the current case, in that order. The
     * predicate is false for the first case of a file.
     */
    private static Predicate<AnalysedCase> pair(BiPredicate<Case, Case> condition) {
        return now -> now.follows(before -> condition.test(before, now.solved()));
    }
}
