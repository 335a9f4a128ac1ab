package io.flipbatch.spark;

import io.flipbatch.batch.output.Check;
import io.flipbatch.batch.stats.RecordSolver;
import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.Outcome;
import org.jspecify.annotations.Nullable;

/** What became of one record, as the cells of a row. Null stands for an empty one. */
record Answer(
        @Nullable String size,
        String status,
        @Nullable Integer answer,
        @Nullable String check,
        @Nullable String reason) {
    static Answer of(Entry entry, RecordSolver scorer) {
        if (entry instanceof Entry.Valid record) {
            Outcome outcome = scorer.solve(record);
            Check check = scorer.check(record, outcome);
            Integer answer = outcome.answer().isPresent() ? outcome.answer().getAsInt() : null;
            String reason = check == Check.WRONG ? RecordSolver.mismatch(record, outcome) : null;
            return new Answer(
                    record.size().toString(),
                    outcome.status(),
                    answer,
                    check == Check.NONE ? null : check.label(),
                    reason);
        }
        Entry.Rejected record = (Entry.Rejected) entry;
        scorer.reject(record);
        return new Answer(null, "rejected", null, null, record.fault().reason());
    }
}
