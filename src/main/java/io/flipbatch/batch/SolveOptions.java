package io.flipbatch.batch;

import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.input.ReadOptions;

/**
 * All the options that affect an input's results. The number of threads is not among them, because it never changes a
 * result.
 *
 * @param effort the limit on the work spent proving one board's minimum, from {@code --effort}
 */
public record SolveOptions(ReadOptions read, OutputOptions output, long effort) {
    /**
     * Returns the options as text. A summary stores this text, and {@code --skip-unchanged} skips an input only if the
     * text is still the same.
     */
    public String fingerprint() {
        return read.fingerprint() + " " + output.fingerprint() + " effort=" + effort;
    }
}
