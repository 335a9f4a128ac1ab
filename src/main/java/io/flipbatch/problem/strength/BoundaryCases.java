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
 * <p>An audit reports each listed input that the tests lack, even if flipbatch cannot generate it. So exclude an entry
 * with {@code onlyIf} only when the problem makes such an input impossible.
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
     * Adds the requirement that a test set has a typical board, because extreme boards alone miss many mistakes. A
     * typical board needs a fair number of moves, but less than three quarters of the maximum. Some of its cells
     * already match the goal.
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
     * Returns whether the problem may allow a board of this size on which every cell differs from the goal. The problem
     * could forbid it, for example by guaranteeing that every board is solvable. With two colours and fixed moves, all
     * such boards are equivalent, so checking one is enough. For other puzzles the method assumes true.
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
        // Do not require two tests that would be the same. If every case takes the same space, the test with the most
        // cases is already the longest valid file, so no separate "largest-file" test is needed.
        boolean isMostCases = bounds.isFixed() && format.moveBounds() == null && many == allowed.max();
        if (!isMostCases && files.hasSmallLargestFile()) {
            String description =
                    "the largest file allowed, " + Phrases.count(allowed.max(), "case") + " of the largest size";
            boundaryCase("largest-file", description, CandidateFiles.Kind.LARGEST_FILE)
                    .when(facts -> facts.longestSoFar() == allowed.max());
        }
    }
}
