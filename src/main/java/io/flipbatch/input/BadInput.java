package io.flipbatch.input;

import io.flipbatch.io.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;

/** A fault of an input as a whole, as opposed to one of its records, or of the output. */
public sealed class BadInput extends IOException {
    public BadInput(String reason) {
        super(reason);
    }

    public BadInput(String what, IOException cause) {
        super(what + ": " + Failures.cause(cause), cause);
    }

    /** This fault, for a place that cannot throw it as it is, such as a stream's lambda. */
    public UncheckedIOException unchecked() {
        return new UncheckedIOException(this);
    }

    /** Runs code that may throw an {@link #unchecked} fault, and throws that as it was. */
    public static <T> T rethrown(Supplier<T> reading) throws BadInput {
        try {
            return reading.get();
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof BadInput fault) {
                throw fault;
            }
            throw e;
        }
    }

    /** A failure to read, unless it is a fault of the input that has been put into words already. */
    public static BadInput unreadable(IOException cause) {
        return cause instanceof BadInput said ? said : new BadInput("cannot be read", cause);
    }

    public static BadInput empty() {
        return new NoTable("the file is empty");
    }

    /** The input is empty, or has no header: it may never have been meant as a table of puzzles. */
    public static final class NoTable extends BadInput {
        public NoTable(String reason) {
            super(reason);
        }
    }
}
