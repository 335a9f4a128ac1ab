package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.TestSizeGroup;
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
 * <p>flipbatch warns the user about every listed input that their tests lack. So use {@code onlyIf} to leave out an
 * input that the problem makes impossible, but not one that is merely hard to generate.
 */
final class BoundaryCases extends RequirementFamily {
    BoundaryCases(CandidateCases cases) {
        super(cases);
    }

    @Override
    void addEntries() {
        TestSizeGroup largest = sizes.exactly(bounds.isFixed() ? "" : "largest", bounds.largest());
        TestSizeGroup smallest = bounds.isFixed() ? largest : sizes.exactly("smallest", bounds.smallest());
        for (TestSizeGroup group : Stream.of(smallest, largest).distinct().toList()) {
            boundaryCase(group.where(this::mayBeAllWrong), "all-wrong", "every cell wrong")
                    .onlyIf(!format.hasChoiceOfGoal())
                    .when(facts -> facts.wrongCells().count() == facts.cells());
            boundaryCase(group, "zero", asksMinimum() ? "the answer 0" : "a start that is the goal")
                    .onlyIf(mayStartSolved())
                    .when(facts -> facts.answer() == 0);
        }
        TestSizeGroup movable = smallest.allows(sizes.firstWithMove())
                ? smallest
                : sizes.exactly("smallest-movable", sizes.firstWithMove());
        boundaryCase(movable.where(this::allowsMove), "one", "the answer 1")
                .onlyIf(asksMinimum())
                .when(facts -> facts.answer() == 1);
        addOrdinaryCase(largest);
        if (sizes.of(bounds.largest()).isHard()) {
            // At the largest size, the solver may be too slow to find the shortest solution of a random board. So two
            // easier tests are required too: a largest board that needs just a few moves, and a typical board of a
            // slightly smaller size.
            boundaryCase(largest, "few-moves", "more than one move")
                    .onlyIf(problem.answers().limit() > 1)
                    .when(facts -> facts.answer() > 1);
            addOrdinaryCase(sizes.largestQuick());
        }
        for (TestSizeGroup group : Stream.of(smallest, movable, bounds.isFixed() ? largest : sizes.largest())
                .distinct()
                .toList()) {
            boundaryCase(group.where(size -> sizes.of(size).mayBeUnsolvable()), "unsolvable", "no solution")
                    .onlyIf(!promises(Promise.SOLVABLE))
                    .when(facts -> facts.solved().minimum() < 0);
        }
        if (format.framing().hasManyCases()) {
            addFileBoundaries(format.framing().cases(), new CandidateFiles(cases));
        }
    }

    /**
     * Requires the tests to include a typical board, because extreme boards alone miss many bugs. A typical board is
     * neither nearly solved nor completely wrong. It needs several moves, but fewer than 75% of the most moves
     * possible.
     */
    private void addOrdinaryCase(TestSizeGroup group) {
        // A typical board needs at least two moves, so the problem's move limit must allow two.
        boundaryCase(group.where(this::allowsMove), "ordinary", "a fair number of moves, but not all")
                .onlyIf(problem.answers().limit() > 1)
                .when(facts -> facts.needsSeveralMoves()
                        && 4L * facts.answer()
                                < 3L * sizes.of(facts.size()).boards().mostMoves())
                .when(facts -> format.hasNoBoard() || facts.wrongCells().count() < facts.cells());
    }

    private boolean allowsMove(Size size) {
        return problem.answers().limit() > 0 && sizes.of(size).positions().count() > 0;
    }

    /**
     * Returns whether a board with every cell wrong may be a valid input at this size. For example, it is invalid if it
     * is unsolvable and the problem guarantees a solution. Returns true without checking if there are more than two
     * colours, or if each case defines its own moves.
     */
    private boolean mayBeAllWrong(Size size) {
        if (format.colours() > 2 || format.moveBounds() != null) {
            return true;
        }
        BoardGenerator boards = sizes.of(size).boards();
        Setup allWrong = boards.wrongAt(cell -> true, boards.goal(new Random(0)));
        return problem.allows(allWrong);
    }

    private Requirement boundaryCase(TestSizeGroup group, String name, String description) {
        return boundaryCase(
                group.name().isEmpty() ? name : group.name() + "-" + name,
                group.description() + ": " + description,
                group);
    }

    /**
     * Adds the requirements that a test set has extreme input files, such as a file with the fewest cases allowed and a
     * file with the most.
     */
    private void addFileBoundaries(Range allowed, CandidateFiles files) {
        String fewest = "the fewest cases allowed, " + Phrases.number(allowed.min());
        boundaryCase("fewest-cases", fewest, CandidateFiles.Kind.FEWEST)
                .when(facts -> facts.isLast() && facts.solved().number() == allowed.min());
        int many = files.manyCases();
        String most = many == allowed.max()
                ? "the most cases allowed, " + Phrases.number(many)
                : "at least " + Phrases.count(many, "case") + " in one file";
        boundaryCase("most-cases", most, CandidateFiles.Kind.MANY)
                .when(facts -> facts.solved().number() >= many);
        Size largest = bounds.largest();
        int large = (files.largestCases() + 1) / 2;
        boundaryCase(
                        "many-largest",
                        "as many cells in one file as " + Phrases.count(large, "case") + " of the largest size have",
                        CandidateFiles.Kind.LARGEST)
                .onlyIf(!bounds.isFixed())
                .when(facts -> facts.cellsSoFar() >= (long) large * largest.cells())
                .when(facts -> facts.size().equals(largest)
                        && facts.follows(before -> before.size().equals(largest)));
        // Skip the "largest-file" test if it would duplicate the "most-cases" test above. That happens if all cases
        // have the same size, because the file with the most cases is then also the largest file.
        boolean isMostCases = bounds.isFixed() && format.moveBounds() == null && many == allowed.max();
        if (!isMostCases && files.hasSmallLargestFile()) {
            String description =
                    "the largest file allowed, " + Phrases.count(allowed.max(), "case") + " of the largest size";
            boundaryCase("largest-file", description, CandidateFiles.Kind.LARGEST_FILE)
                    .when(facts -> facts.longestSoFar() == allowed.max());
        }
    }
}
