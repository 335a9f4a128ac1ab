package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.FileKind;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SimilarSizes;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Lists the extreme inputs (boundary cases) that a problem's tests should include. Examples are a smallest board that
 * is already solved, a largest board with no solution, and a file with the most cases allowed.
 *
 * <p>The user gets a warning for each listed input that is missing from their tests. An input belongs in the list
 * whenever the problem allows it, even if flipbatch cannot generate it. Only impossible inputs are left out.
 */
final class BoundaryCases extends RequirementFamily {
    BoundaryCases(CandidateCases cases) {
        super(cases);
        SimilarSizes largest = sizes.exactly(bounds.isFixed() ? "" : "largest", bounds.largest());
        SimilarSizes smallest = bounds.isFixed() ? largest : sizes.exactly("smallest", bounds.smallest());
        for (SimilarSizes group : Stream.of(smallest, largest).distinct().toList()) {
            boundaryCase(group.where(this::mayBeAllWrong), "all-wrong", "every cell wrong")
                    .onlyIf(!format.hasChoiceOfGoal())
                    .when(testCase -> testCase.wrongCells().count() == testCase.cells());
            boundaryCase(group, "zero", answers.asksMinimum() ? "the answer 0" : "a start that is the goal")
                    .onlyIf(mayStartSolved())
                    .when(testCase -> testCase.answer() == 0);
        }
        SimilarSizes movable = smallest.allows(sizes.firstWithMove())
                ? smallest
                : sizes.exactly("smallest-movable", sizes.firstWithMove());
        boundaryCase(movable.where(this::allowsMove), "one", "the answer 1")
                .onlyIf(answers.asksMinimum())
                .when(testCase -> testCase.answer() == 1);
        addOrdinaryCase(largest);
        if (sizes.of(bounds.largest()).isVerySlow()) {
            // flipbatch may be unable to solve a random board of the largest size in time. So also ask for two tests
            // that it can solve quickly. The first has the largest size, but may need as few as two moves. The second
            // is an ordinary board of a slightly smaller size.
            boundaryCase(largest, "few-moves", "more than one move")
                    .onlyIf(moveLimit > 1)
                    .when(testCase -> testCase.answer() > 1);
            addOrdinaryCase(sizes.largestQuick());
        }
        SimilarSizes nearLargest = bounds.isFixed() ? largest : sizes.largest();
        for (SimilarSizes group :
                Stream.of(smallest, movable, nearLargest).distinct().toList()) {
            boundaryCase(group.where(size -> sizes.of(size).mayBeUnsolvable()), "unsolvable", "no solution")
                    .onlyIf(!promises(Promise.SOLVABLE))
                    .when(testCase -> testCase.solved().minimum() < 0);
        }
        if (format.framing().hasManyCases()) {
            addFileBoundaries(format.framing().cases(), new CandidateFiles(cases));
        }
    }

    /**
     * Requires the tests to include an ordinary board, because extreme boards alone miss many bugs. An ordinary board
     * does not have every cell wrong, and needs neither very few nor very many moves. With on/off switches, it normally
     * needs more than 1/8 but less than 3/4 of the switches.
     */
    private void addOrdinaryCase(SimilarSizes group) {
        boolean allowsSeveralMoves = moveLimit > 1;
        boundaryCase(group.where(this::allowsMove), "ordinary", "a fair number of moves, but not all")
                .onlyIf(allowsSeveralMoves)
                .when(AnalysedCase::needsSeveralMoves)
                .when(testCase -> 4L * testCase.answer()
                        < 3L * sizes.of(testCase.size()).boards().mostMoves())
                .when(testCase -> format.hasNoBoard() || testCase.wrongCells().count() < testCase.cells());
    }

    private boolean allowsMove(Size size) {
        return moveLimit > 0 && positions(size).count() > 0;
    }

    /**
     * Returns whether the problem may allow a board of this size on which every cell differs from the goal. For
     * example, the result is false if that board is unsolvable and the problem guarantees a solution. If in doubt, this
     * method returns true.
     */
    private boolean mayBeAllWrong(Size size) {
        if (format.colours() > 2 || format.moveBounds() != null) {
            return true;
        }
        BoardGenerator boards = sizes.of(size).boards();
        Setup allWrong = boards.wrongAt(cell -> true, boards.goal(new Random(0)));
        return problem.allows(allWrong);
    }

    private Requirement boundaryCase(SimilarSizes group, String name, String description) {
        String prefix = group.name().isEmpty() ? "" : group.name() + "-";
        return boundaryCase(prefix + name, group.description() + ": " + description, group);
    }

    /**
     * Requires the tests to include extreme input files, such as a file with the fewest cases allowed and a file with
     * the most.
     */
    private void addFileBoundaries(Range allowed, CandidateFiles files) {
        String fewest = "the fewest cases allowed, " + Phrases.number(allowed.min());
        boundaryCase("fewest-cases", fewest, FileKind.FEWEST_CASES)
                .when(testCase -> testCase.isLast() && testCase.solved().number() == allowed.min());
        int many = files.manyCases();
        String most = many == allowed.max()
                ? "the most cases allowed, " + Phrases.number(many)
                : "at least " + Phrases.count(many, "case") + " in one file";
        boundaryCase("most-cases", most, FileKind.MANY_CASES)
                .when(testCase -> testCase.solved().number() >= many);
        Size largest = bounds.largest();
        int large = (files.largestCases() + 1) / 2;
        String manyCells = "as many cells in one file as " + Phrases.count(large, "case") + " of the largest size have";
        boundaryCase("many-largest", manyCells, FileKind.LARGEST_CASES)
                .onlyIf(!bounds.isFixed())
                .when(testCase -> testCase.cellsSoFar() >= (long) large * largest.cells())
                .when(testCase -> testCase.size().equals(largest)
                        && testCase.follows(before -> before.size().equals(largest)));
        // Skip the "largest-file" test if it would duplicate the "most-cases" test above. That happens if all cases
        // have the same size, because the file with the most cases is then also the largest file.
        boolean isMostCases = bounds.isFixed() && format.moveBounds() == null && many == allowed.max();
        if (!isMostCases && files.hasSmallLargestFile()) {
            String description =
                    "the largest file allowed, " + Phrases.count(allowed.max(), "case") + " of the largest size";
            boundaryCase("largest-file", description, FileKind.LARGEST_FILE)
                    .when(testCase ->
                            testCase.areAllLongestSoFar() && testCase.solved().number() == allowed.max());
        }
    }
}
