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

/** What solving an instance proved. */
public sealed interface Outcome {
    Outcome UNSOLVABLE = new Unsolvable();

    /** The answer as judges print it: the minimum, or -1 for no solution. An unproven instance has none. */
    OptionalInt answer();

    /** The outcome's word in results: {@code solved}, {@code unsolvable} or {@code unproven}. */
    String status();

    /** The goal takes {@code minimum} moves and no fewer; {@code moves} is one such sequence. */
    record Solved(int minimum, Moves moves) implements Outcome {
        private static final int MOST_SHOWN = 20;

        @Override
        public OptionalInt answer() {
            return OptionalInt.of(minimum);
        }

        @Override
        public String status() {
            return "solved";
        }

        /** Two are equal if they list the same moves. */
        @Override
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Solved solved) || minimum != solved.minimum) {
                return false;
            }
            Iterator<Move> theirs = solved.moves.stream().iterator();
            return moves.stream().allMatch(move -> theirs.hasNext() && move.equals(theirs.next()));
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

    /** No moves reach the goal. */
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
     * The goal can be reached, but proving the minimum needs more effort than is allowed.
     *
     * @param atLeast with {@code atMost}, what is known of the minimum
     * @param effort about how much would do; empty if the board is beyond any
     */
    record Unproven(int atLeast, int atMost, OptionalLong effort) implements Outcome {
        /** The outcome of a proof that would take so many steps. They are rounded up to one digit and zeros. */
        public static Unproven needing(int atLeast, int atMost, double steps) {
            double rounded = Double.isFinite(steps)
                    ? new BigDecimal(steps)
                            .round(new MathContext(1, RoundingMode.UP))
                            .doubleValue()
                    : steps;
            return new Unproven(
                    atLeast, atMost, rounded < Long.MAX_VALUE ? OptionalLong.of((long) rounded) : OptionalLong.empty());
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
