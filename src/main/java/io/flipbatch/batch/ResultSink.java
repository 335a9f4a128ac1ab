package io.flipbatch.batch;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.ParsedRecord;
import java.io.IOException;

/** What is made of one input's results. It works a chunk at a time, so that most of its work runs in parallel. */
public interface ResultSink {
    /** What is made of one chunk. */
    interface Part {
        /** Takes the next result, on a solver's thread. The fields of its record last only as long as the chunk. */
        void add(Result result);

        /** Hands over what was made. Parts are delivered one at a time, in input order. */
        void deliver() throws IOException;
    }

    /** Starts the part for a chunk of at most so many records. Any thread may ask. */
    Part newPart(int records);

    /** The record, or its rejection if this sink cannot take it. Any thread may ask. */
    default ParsedRecord admit(ParsedRecord record) {
        return record;
    }

    /** Follows the delivery of the last part. */
    default void end(Tally tally) throws IOException {}
}
