package io.flipbatch.input;

import io.flipbatch.files.Failures;
import java.io.IOException;

/** A fault of an input as a whole, as opposed to one of its records, or of the output. */
public final class BadInput extends IOException {
    public BadInput(String reason) {
        super(reason);
    }

    public BadInput(String what, IOException cause) {
        super(what + ": " + Failures.cause(cause), cause);
    }
}
