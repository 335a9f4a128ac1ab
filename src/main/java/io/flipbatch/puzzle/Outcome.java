package io.flipbatch.puzzle;

import static java.util.stream.Collectors.joining;

import io.flipbatch.text.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The result of solving an {@link Instance}: a proven minimum, a proven "no solution", or bounds on the minimum. */
public sealed interface Outcome {
    Outcome UNSOLVABLE = new Unsolvable();

    /** Returns the fewest moves, or -1 if there is no solution. Returns empty if the solver ran out of search steps. */
    OptionalInt answer();

    /** Returns the word for the status column of results: {@code solved}, {@code unsolvable} or {@code unproven}. */
    String status();

    /** The goal can be reached in {@code minimum} moves and no fewer, and {@code moves} is one such solution. */
    record Solved(int minimum, Moves moves) implements Outcome {
        /** The most moves that {@link #toString} lists, so that a long solution does not flood a log. */
        private static final int MOST_SHOWN = 20;

        @Override
        public OptionalInt answer() {
            return OptionalInt.of(minimum);
        }

        @Override
        public String status() {
            return "solved";
        }

        /** Returns whether the other object is a solved outcome with the same moves in the same order. */
        @Override
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Solved solved) || minimum != solved.minimum) {
                return false;
            }
            Iterator<Move> otherMoves = solved.moves.stream().iterator();
            return moves.stream().allMatch(move -> otherMoves.hasNext() && move.equals(otherMoves.next()));
        }

        @Override
        public int hashCode() {
            return minimum;
        }

        @Override
        public String toString() {
            String shown = moves.stream()
                    .limit(MOST_SHOWN)
                    .map(move -> " " + move.notation())
                    .collect(joining());
            return "solved in " + Phrases.count(minimum, "move") + (minimum > 0 ? ":" : "") + shown
                    + (minimum > MOST_SHOWN ? " ..." : "");
        }
    }

    /** No sequence of moves reaches the goal. */
    record Unsolvable() implements Outcome {
        @Override
        public OptionalInt answer() {
            return OptionalInt.of(-1);
        }

        @Override
        public String status() {
            return "unsolvable";
        }

        @Override
        public String toString() {
            return status();
        }
    }

    /**
     * The goal can be reached, but proving the minimum needs more steps of search than were allowed.
     *
     * @param atLeast a proven lower bound on the minimum
     * @param atMost a proven upper bound on the minimum
     * @param effort roughly how many steps a proof needs, or empty if that number does not fit in a {@code long}
     */
    record Unproven(int atLeast, int atMost, OptionalLong effort) implements Outcome {
        /**
         * Creates the result of a search that was too long to finish. {@code steps} estimates how many steps the full
         * search needs. It is rounded up to one significant digit, so that 2,340 becomes 3,000.
         */
        public static Unproven needing(int atLeast, int atMost, double steps) {
            double rounded = steps;
            if (Double.isFinite(steps)) {
                rounded = new BigDecimal(steps, new MathContext(1, RoundingMode.UP)).doubleValue();
            }
            OptionalLong effort = rounded < Long.MAX_VALUE ? OptionalLong.of((long) rounded) : OptionalLong.empty();
            return new Unproven(atLeast, atMost, effort);
        }

        @Override
        public OptionalInt answer() {
            return OptionalInt.empty();
        }

        @Override
        public String status() {
            return "unproven";
        }

        @Override
        public String toString() {
            return "unproven: between " + atLeast + " and " + atMost + " moves; a proof "
                    + (effort.isPresent() ? "needs an effort of about " + effort.getAsLong() : "is beyond any effort");
        }
    }
}
