package io.flipbatch.batch;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.output.Check;
import io.flipbatch.batch.output.Result;
import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import org.jspecify.annotations.Nullable;

/** A record that needs a person's attention. It outlasts its chunk, but for the fields of a rejected one. */
public sealed interface RecordConcern {
    long line();

    String reason();

    /** The concern in a result, or null if there is none. */
    static @Nullable RecordConcern of(Result result) {
        String reason = result.reason();
        if (reason == null) {
            return null;
        }
        if (result.entry() instanceof Entry.Valid valid) {
            return result.check() == Check.WRONG
                    ? new Mismatched(valid.line(), valid.instance(), requireNonNull(result.outcome()), reason)
                    : new Unproven(valid.line(), reason);
        }
        return new Rejected((Entry.Rejected) result.entry());
    }

    /** A record that could not be read. */
    record Rejected(Entry.Rejected record) implements RecordConcern {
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
    record Unproven(long line, String reason) implements RecordConcern {}

    /** A record whose expected answer is wrong. */
    record Mismatched(long line, Instance instance, Outcome outcome, String reason) implements RecordConcern {}
}
