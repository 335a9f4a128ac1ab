package io.flipbatch.puzzle;

import java.util.OptionalInt;

/** What solving an instance proved. */
public sealed interface Outcome {
    Outcome UNSOLVABLE = new Unsolvable();
    Outcome UNPROVEN = new Unproven();

    /** The answer as judges print it: the minimum, or -1 for no solution. An unproven instance has none. */
    OptionalInt answer();

    /** The outcome's word in results: {@code solved}, {@code unsolvable} or {@code unproven}. */
    String status();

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

    /** The goal can be reached, but proving the minimum needs more effort or memory than is allowed. */
    record Unproven() implements Outcome {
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
