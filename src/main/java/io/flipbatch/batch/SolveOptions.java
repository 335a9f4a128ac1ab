package io.flipbatch.batch;

import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.input.ReadOptions;

/** All that decides an input's results. The number of threads does not. */
public record SolveOptions(ReadOptions read, OutputOptions output, long effort) {
    /** Text that is equal for two sets of options only if they give the same results. */
    public String fingerprint() {
        return read.fingerprint() + " " + output.fingerprint() + " effort=" + effort;
    }
}
