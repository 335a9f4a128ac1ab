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

/**
 * One question to answer: a valid starting board and its goal, under the rules of one {@link Puzzle}. Readers turn each
 * record into an instance, and the library returns instances to its callers. An instance is immutable, and solving it
 * has no side effects.
 */
public interface Instance {
    /** By default, the solver stops searching for a shortest solution after this many steps (a few seconds). */
    long DEFAULT_EFFORT = 1_000_000_000L;

    Puzzle puzzle();

    Size size();

    /** Returns a new copy of the starting board, on which the caller may play moves. */
    Board start();

    /** Returns a new copy of the target board, or null if there is no target and the goal is a board of one colour. */
    @Nullable
    Board target();

    /**
     * Finds the fewest moves that reach the goal. Returns {@link Outcome.Unproven} if proving the minimum would take
     * more than {@code effort} steps of search.
     */
    Outcome solve(long effort);

    /**
     * Solves like {@link #solve(long)}, and reports the progress of a long search as a number from 0 to 1. The reports
     * are made on the calling thread.
     */
    default Outcome solve(long effort, DoubleConsumer progress) {
        return solve(effort);
    }

    /**
     * Returns the set of all solutions, or a proof that there is no solution. This works only if the order of moves
     * does not matter. It does matter in the Othello puzzle, so for Othello the result is empty.
     */
    default Optional<Solutions> solutions() {
        return puzzle().solutions(start(), target());
    }

    /**
     * Returns a lazy stream of all solutions. In each array, entry {@code i} says how often move {@code i} is played.
     */
    default Stream<int[]> everySolution() {
        return solutions().orElse(null) instanceof Coset coset ? coset.all() : Stream.empty();
    }

    /**
     * Returns the exact number of solutions. Two solutions that differ only in the order of their moves count as one.
     * With K colours, playing a move K times changes nothing, so only solutions that play each move fewer than K times
     * count. The result is empty for Othello, where the order of moves matters.
     */
    default Optional<BigInteger> solutionCount() {
        return solutions().map(all -> all instanceof Coset coset ? coset.count() : BigInteger.ZERO);
    }

    /**
     * Returns a proof that this instance has no solution, or an empty result if it is solvable.
     *
     * <p>The proof is one digit for each cell, called the cell's weight. A slash separates the rows, as in {@code
     * 101/010}. Multiply each cell's colour by its weight, and add up the products modulo the number of colours. No
     * move changes this sum, but the start and the goal have different sums. So the goal cannot be reached. This method
     * verifies both facts about the sum before returning.
     */
    default Optional<String> proof() {
        return solutions().orElse(null) instanceof UnsolvabilityProof proof
                ? Optional.of(ProofBoard.verified(this, proof))
                : Optional.empty();
    }

    /**
     * Returns the chance of getting an unsolvable board by colouring the cells of this board at random. Only irregular
     * boards, such as a grid with missing cells, give a result. For other boards, use {@link
     * Puzzle#randomUnsolvableRate}.
     */
    default OptionalDouble specificUnsolvableRate() {
        return OptionalDouble.empty();
    }

    /**
     * Returns a new board that counts as solved. This is the target if there is one. Otherwise it is a board of one
     * colour, such as "all lights off".
     */
    default Board goal() {
        Board target = target();
        return target != null ? target : start().filledWith(puzzle().goalColours()[0]);
    }

    default boolean isGoal(Board board) {
        Board target = target();
        return target != null
                ? board.matches(target::state)
                : Arrays.stream(puzzle().goalColours()).anyMatch(board::isFilledWith);
    }

    /** Returns the move with this number, or null if this board has no such move. Moves are numbered from 0. */
    default @Nullable Move moveAt(int number) {
        return number >= 0 && number < puzzle().moveCount(size()) ? puzzle().moveAt(size(), number) : null;
    }

    /**
     * Returns the move that swaps two cells, or null if there is no such move. Swaps exist only in the {@code othello}
     * puzzle, where a row of discs is rearranged by flips and swaps (it is not the board game).
     */
    default @Nullable Move moveAt(int cell, int other) {
        return null;
    }

    /**
     * Checks a solution by playing its moves on a {@link Board}, which shares no code with the solvers.
     *
     * @throws IllegalStateException if the moves do not reach the goal, or if their number is not the stated minimum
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
