package io.flipbatch.input;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.FileErrors;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fault of an input as a whole, as opposed to one of its records, or of the output. */
public sealed class BadInput extends IOException {
    public BadInput(String reason) {
        super(reason);
    }

    public BadInput(String what, IOException cause) {
        super(what + ": " + FileErrors.cause(cause), cause);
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

    /** One record shows that the options do not fit the input. In a live pipe, that costs only the record. */
    public static final class OneRecord extends BadInput {
        private final long line;

        public OneRecord(long line, String reason) {
            super(reason);
            this.line = line;
        }

        /** The rejection of the record, which is null if it could not be read. */
        public ParsedRecord.Rejected rejection(@Nullable ParsedRecord record) {
            BadRecord fault = new BadRecord(FaultCode.OUT_OF_RANGE, null, String.valueOf(getMessage()));
            return record == null
                    ? ParsedRecord.Rejected.of(line, Span.EMPTY, null, fault, Span.EMPTY)
                    : ParsedRecord.Rejected.of(line, record.id(), record.puzzle(), fault, Span.EMPTY);
        }
    }

    /** The input is empty, or has no header: it may never have been meant as a table of puzzles. */
    public static final class NoTable extends BadInput {
        public NoTable(String reason) {
            super(reason);
        }
    }
}
