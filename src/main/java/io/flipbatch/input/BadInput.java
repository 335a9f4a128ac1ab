package io.flipbatch.input;

import io.flipbatch.io.Failures;
import java.io.IOException;

/** A fault of an input as a whole, as opposed to one of its records, or of the output. */
public sealed class BadInput extends IOException {
    public BadInput(String reason) {
        super(reason);
    }

    public BadInput(String what, IOException cause) {
        super(what + ": " + Failures.cause(cause), cause);
    }

    /** The input is empty, or has no header: it may never have been meant as a table of puzzles. */
    public static final class NoTable extends BadInput {
        NoTable(String reason) {
            super(reason);
        }
    }
}
