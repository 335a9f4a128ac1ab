package io.flipbatch.batch;

import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;

/** A record that needs a person's attention. */
public sealed interface Trouble {
    long line();

    String reason();

    /** A record that could not be read. */
    record Rejected(Entry.Rejected record) implements Trouble {
        @Override
        public long line() {
            return record.line();
        }

        @Override
        public String reason() {
            return record.fault().reason();
        }
    }

    /** A board whose minimum was not proven. */
    record Unproven(long line) implements Trouble {
        @Override
        public String reason() {
            return "the board is solvable, but proving its minimum needs more effort or memory than is allowed";
        }
    }

    /** A record whose expected answer is wrong. */
    record Mismatched(long line, Instance instance, Outcome outcome, String reason) implements Trouble {}
}
