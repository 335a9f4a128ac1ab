package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.linear.Modulus;
import io.flipbatch.puzzle.linear.PressSystem;
import io.flipbatch.puzzle.linear.Wiring;
import io.flipbatch.puzzle.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A board with holes, or with other colours, press or edges than the classic ones. The general method solves it. */
final class VariantBoard implements Instance {
    private final LightsOut puzzle;
    private final Wiring wiring;
    private final long[] start;
    private final long @Nullable [] target;

    /** Takes over the start and the target, which are vectors of the wiring's modulus with 0 at each hole. */
    VariantBoard(LightsOut puzzle, Wiring wiring, long[] start, long @Nullable [] target) {
        this.puzzle = puzzle;
        this.wiring = wiring;
        this.start = start;
        this.target = target;
    }

    static VariantBoard of(LightsOut puzzle, Rules rules, Board start, @Nullable Board target) {
        Wiring wiring = new Wiring(rules, start.size().asGrid(), start.hasHoles() ? start.plane(Board.HOLE) : null);
        return new VariantBoard(puzzle, wiring, vector(wiring, start), target == null ? null : vector(wiring, target));
    }

    private static long[] vector(Wiring wiring, Board board) {
        return wiring.modulus().vector(board.size().cells(), place -> wiring.isCell(place) ? board.state(place) : 0);
    }

    @Override
    public Puzzle puzzle() {
        return puzzle;
    }

    @Override
    public Size size() {
        return wiring.size();
    }

    @Override
    public Outcome solve(long effort) {
        return wiring.withSystem(system -> {
            List<long[]> solutions = oneSolutionForEachGoal(system);
            // A board that is at a goal needs no search, whatever the others would take.
            for (long[] presses : solutions) {
                if (wiring.modulus().isZero(presses)) {
                    return solved(presses);
                }
            }
            Outcome best = Outcome.UNSOLVABLE;
            for (long[] presses : solutions) {
                if (system.searchSteps() > (double) effort) {
                    return Outcome.Unproven.needing(system.searchSteps());
                }
                system.makeFewest(presses);
                best = Outcome.either(best, solved(presses));
            }
            return best;
        });
    }

    private List<long[]> oneSolutionForEachGoal(PressSystem system) {
        long[] from = start;
        if (target != null) {
            from = start.clone();
            wiring.modulus().subtract(from, target, 1);
        }
        List<long[]> solutions = new ArrayList<>(1);
        for (int colour : target != null ? new int[] {0} : wiring.rules().goalColours()) {
            long[] presses = system.anySolution(from, colour);
            if (presses != null) {
                solutions.add(presses);
            }
        }
        return solutions;
    }

    private Outcome solved(long[] presses) {
        Modulus modulus = wiring.modulus();
        return new Outcome.Solved(
                modulus.sum(presses),
                () -> IntStream.range(0, size().cells())
                        .boxed()
                        .flatMap(cell -> Collections.<Move>nCopies(modulus.get(presses, cell), press(cell)).stream()));
    }

    @Override
    public Stream<int[]> solutions() {
        return wiring.withSystem(
                        system -> oneSolutionForEachGoal(system).stream().flatMap(system::allSolutions))
                .map(presses -> IntStream.range(0, size().cells())
                        .map(cell -> wiring.modulus().get(presses, cell))
                        .toArray());
    }

    @Override
    public OptionalDouble ownUnsolvableRate() {
        boolean uniform = wiring.rules().goal() == Rules.Goal.UNIFORM;
        return wiring.holes() != null || (uniform && target != null)
                ? OptionalDouble.of(wiring.unsolvableRate(uniform && target == null))
                : OptionalDouble.empty();
    }

    @Override
    public Board start() {
        return board(cell -> wiring.modulus().get(start, cell));
    }

    @Override
    public boolean hasTarget() {
        return target != null;
    }

    @Override
    public Board goal() {
        long[] given = target;
        int colour = wiring.rules().goalColours()[0];
        return board(cell -> given != null ? wiring.modulus().get(given, cell) : colour);
    }

    private Board board(IntUnaryOperator colour) {
        return new Board(
                size(), puzzle.symbols(), place -> wiring.isCell(place) ? colour.applyAsInt(place) : Board.HOLE);
    }

    @Override
    public boolean isGoal(Board board) {
        return target != null ? board.matches(goal()::state) : puzzle.isGoal(board);
    }

    @Override
    public @Nullable Move moveAt(int cell) {
        return cell >= 0
                        && cell < size().cells()
                        && wiring.isCell(cell)
                        && press(cell).fits(size())
                ? press(cell)
                : null;
    }

    private CellPress press(int cell) {
        return CellPress.at(wiring.rules(), cell, size());
    }
}
