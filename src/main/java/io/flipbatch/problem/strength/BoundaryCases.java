package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The ends of each bound that the statement gives, with the plainest answers at each.
 *
 * <p>A boundary case that is entered here stays in the catalogue even if no test is found for it. So each {@code
 * onlyIf} must be a proof that no valid input has the boundary case.
 */
final class BoundaryCases extends CataloguePart {
    BoundaryCases(CandidateCases cases) {
        super(cases);
    }

    @Override
    void addEntries() {
        SizeClass largest = sizes.exactly(bounds.isFixed() ? "" : "largest", bounds.largest());
        SizeClass smallest = bounds.isFixed() ? largest : sizes.exactly("smallest", bounds.smallest());
        for (SizeClass end : Stream.of(smallest, largest).distinct().toList()) {
            boundaryCase(end.where(this::mayBeAllWrong), "all-wrong", "every cell wrong")
                    .onlyIf(!format.hasChoiceOfGoal())
                    .when(facts -> facts.wrong().count() == facts.cells());
            boundaryCase(end, "zero", asksMinimum() ? "the answer 0" : "a start that is the goal")
                    .onlyIf(mayStartSolved())
                    .when(facts -> facts.answer() == 0);
        }
        SizeClass movable = smallest.allows(sizes.firstWithMove())
                ? smallest
                : sizes.exactly("smallest-movable", sizes.firstWithMove());
        boundaryCase(movable.where(this::allowsMove), "one", "the answer 1")
                .onlyIf(asksMinimum())
                .when(facts -> facts.answer() == 1);
        ordinary(largest);
        if (sizes.of(bounds.largest()).isHard()) {
            // A random board of this size may be beyond proof, and then these two stand in for the ordinary case.
            boundaryCase(largest, "few-moves", "more than one move")
                    .onlyIf(problem.answers().limit() > 1)
                    .when(facts -> facts.answer() > 1);
            ordinary(sizes.largestQuick());
        }
        for (SizeClass end : Stream.of(smallest, movable, bounds.isFixed() ? largest : sizes.largest())
                .distinct()
                .toList()) {
            boundaryCase(end.where(size -> sizes.of(size).mayBeUnsolvable()), "unsolvable", "no solution")
                    .onlyIf(!promises(Promise.SOLVABLE))
                    .when(facts -> facts.solved().minimum() < 0);
        }
        if (format.framing().hasManyCases()) {
            ofFiles(format.framing().cases(), new CandidateFiles(cases));
        }
    }

    private void ordinary(SizeClass group) {
        // A fair number of moves is at least two.
        boundaryCase(group.where(this::allowsMove), "ordinary", "a fair number of moves, but not all")
                .onlyIf(problem.answers().limit() > 1)
                .when(facts -> facts.isBusy()
                        && 4L * facts.answer()
                                < 3L * sizes.of(facts.size()).boards().mostMoves())
                .when(facts -> format.hasNoBoard() || facts.wrong().count() < facts.cells());
    }

    private boolean allowsMove(Size size) {
        return problem.answers().limit() > 0 && sizes.of(size).places().count() > 0;
    }

    /**
     * With two colours and fixed moves, all boards that have every cell wrong need the same presses. So if one of them
     * breaks a promise, they all do.
     */
    private boolean mayBeAllWrong(Size size) {
        if (format.colours() > 2 || format.wires() != null) {
            return true;
        }
        BoardGenerator boards = sizes.of(size).boards();
        Setup allWrong = boards.wrongAt(cell -> true, boards.goal(new Random(0)));
        return problem.allows(allWrong);
    }

    private Requirement boundaryCase(SizeClass group, String name, String what) {
        return boundaryCase(
                group.name().isEmpty() ? name : group.name() + "-" + name, group.description() + ": " + what, group);
    }

    private void ofFiles(Range allowed, CandidateFiles files) {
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
        // If all cases are equally long, then the file with the most cases is the largest file already.
        boolean isMostCases = bounds.isFixed() && format.wires() == null && many == allowed.max();
        if (!isMostCases && files.hasSmallLargestFile()) {
            String what = "the largest file allowed, " + Phrases.count(allowed.max(), "case") + " of the largest size";
            boundaryCase("largest-file", what, CandidateFiles.Kind.LARGEST_FILE)
                    .when(facts -> facts.longestSoFar() == allowed.max());
        }
    }
}
