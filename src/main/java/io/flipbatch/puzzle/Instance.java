package io.flipbatch.puzzle;

import io.flipbatch.algebra.Coset;
import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.UnsolvabilityProof;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One valid start and goal of a puzzle. Instances are immutable, and solving one is a pure function. */
public interface Instance {
    /** The steps of search that a proof may take unless told otherwise: a few seconds' worth. */
    long DEFAULT_EFFORT = 1_000_000_000L;

    Puzzle puzzle();

    Size size();

    /** A fresh board in the starting position. */
    Board start();

    /** A fresh board that shows the instance's own target, or null if its puzzle's goal holds. */
    @Nullable
    Board target();

    /** Finds the fewest moves. Where proving that would take more than {@code effort} steps of search, says so. */
    Outcome solve(long effort);

    /** The same, but a long proof reports the share of it that is done, from 0 to 1, on the calling thread. */
    default Outcome solve(long effort, DoubleConsumer progress) {
        return solve(effort);
    }

    /**
     * All its solutions, or why it has none. Empty where the order of moves matters, so that they cannot be counted.
     */
    default Optional<Solutions> solutions() {
        return puzzle().solutions(start(), target());
    }

    /** Each of its {@link #solutions}, made as it is asked for: how often the move of each number is played. */
    default Stream<int[]> everySolution() {
        return solutions().orElse(null) instanceof Coset coset ? coset.all() : Stream.empty();
    }

    /** The exact number of ways to reach the goal, with each move made fewer times than there are colours. */
    default Optional<BigInteger> solutionCount() {
        return solutions().map(all -> all instanceof Coset coset ? coset.count() : BigInteger.ZERO);
    }

    /**
     * Why there is no solution, if there is none: a weight for each cell, as a digit, with a slash between a grid's
     * rows. No move changes the weighted sum of the colours, modulo their number, and the start's is no goal's. The
     * plain rules have confirmed that.
     */
    default Optional<String> proof() {
        return solutions().orElse(null) instanceof UnsolvabilityProof why
                ? Optional.of(ProofBoard.verified(this, why))
                : Optional.empty();
    }

    /** The unsolvable share of random boards like this one, if its puzzle and size do not decide that. */
    default OptionalDouble ownUnsolvableRate() {
        return OptionalDouble.empty();
    }

    /** A fresh board that is solved: the target, or else the first of the puzzle's goals. */
    default Board goal() {
        Board target = target();
        return target != null ? target : start().allIn(puzzle().goalColours()[0]);
    }

    default boolean isGoal(Board board) {
        Board target = target();
        return target != null
                ? board.matches(target::state)
                : Arrays.stream(puzzle().goalColours()).anyMatch(board::isAllIn);
    }

    /** The move with this number, from 0 to below {@link Puzzle#moveCount}; null where the board has no such move. */
    default @Nullable Move moveAt(int number) {
        return number >= 0 && number < puzzle().moveCount(size()) ? puzzle().moveAt(size(), number) : null;
    }

    /** The move that names two cells; null where the board has no such move. */
    default @Nullable Move moveAt(int cell, int other) {
        return null;
    }

    /**
     * Plays a solution by the plain rules, which share nothing with the solver.
     *
     * @throws IllegalStateException if it misses the goal or has another length than it claims
     */
    default void replay(Outcome.Solved solution) {
        Board board = start();
        int[] played = {0};
        solution.moves().stream().forEachOrdered(move -> {
            move.playOn(board);
            played[0]++;
        });
        if (played[0] != solution.minimum() || !isGoal(board)) {
            throw new IllegalStateException("a solution of size " + size() + " failed its replay");
        }
    }
}
