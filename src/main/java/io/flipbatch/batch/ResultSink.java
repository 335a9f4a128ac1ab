package io.flipbatch.batch;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.ParsedRecord;
import java.io.IOException;

/**
 * Receives the results of one input from a {@link Batch}, and turns them into output such as CSV rows or audit
 * findings. Each chunk of records gets a separate {@link Part}, so that most of this work runs in parallel.
 */
public interface ResultSink {
    /** Collects the output for one chunk of records, which a single worker thread solves. */
    interface Part {
        /**
         * Receives the next result, on a worker thread. The record's fields point into a buffer that is later reused,
         * so copy any field that is needed after this call.
         */
        void add(Result result);

        /** Writes out what this part has collected. Parts are delivered one at a time, in input order. */
        void deliver() throws IOException;
    }

    /**
     * Returns a new, empty collector for the results of up to {@code records} consecutive records. Any thread may call
     * this method.
     */
    Part newPart(int records);

    /**
     * Gives this sink a chance to reject a record before it is solved, for example because a field is too long to copy
     * to the results. Returns either the same record or a rejected record. Any thread may call this method.
     */
    default ParsedRecord checkBeforeSolving(ParsedRecord record) {
        return record;
    }

    /** Finishes the output for the input. It is called once, after the last part has been delivered. */
    default void end(Tally tally) throws IOException {}
}
