package io.flipbatch.puzzle;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** What solving an instance proved. */
public sealed interface Outcome {
    Outcome UNSOLVABLE = new Unsolvable();

    /** The answer as judges print it: the minimum, or -1 for no solution. An unproven instance has none. */
    OptionalInt answer();

    /** The outcome's word in results: {@code solved}, {@code unsolvable} or {@code unproven}. */
    String status();

    /** The outcome for a board that may end at either of two goals, given that for each. */
    static Outcome either(Outcome one, Outcome other) {
        if (one instanceof Solved first && other instanceof Solved second) {
            return second.minimum() < first.minimum() ? second : first;
        }
        return one instanceof Unproven || other instanceof Unsolvable ? one : other;
    }

    /** The goal takes {@code minimum} moves and no fewer; {@code moves} is one such sequence. */
    record Solved(int minimum, Moves moves) implements Outcome {
        @Override
        public OptionalInt answer() {
            return OptionalInt.of(minimum);
        }

        @Override
        public String status() {
            return "solved";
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
    }

    /**
     * The goal can be reached, but proving the minimum needs more effort than is allowed.
     *
     * @param effort about how much would do; empty if the board is beyond any
     */
    record Unproven(OptionalLong effort) implements Outcome {
        /** The outcome of a proof that would take so many steps. They are rounded up to one digit and zeros. */
        public static Unproven needing(double steps) {
            double rounded = Double.isFinite(steps)
                    ? new BigDecimal(steps)
                            .round(new MathContext(1, RoundingMode.UP))
                            .doubleValue()
                    : steps;
            return new Unproven(rounded < Long.MAX_VALUE ? OptionalLong.of((long) rounded) : OptionalLong.empty());
        }

        @Override
        public OptionalInt answer() {
            return OptionalInt.empty();
        }

        @Override
        public String status() {
            return "unproven";
        }
    }
}
