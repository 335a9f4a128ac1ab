package io.flipbatch.input;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.FileErrors;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Reports that a whole input cannot be used, for example because it has no header. The readers throw this exception,
 * and the run continues with its other inputs. A fault in a single record is a {@link BadRecord} instead.
 */
public sealed class BadInput extends IOException {
    public BadInput(String reason) {
        super(reason);
    }

    public BadInput(String what, IOException cause) {
        super(what + ": " + FileErrors.cause(cause), cause);
    }

    /** Wraps this exception for code that cannot throw a checked exception, such as a lambda in a stream. */
    public UncheckedIOException unchecked() {
        return new UncheckedIOException(this);
    }

    /** Returns a "cannot be read" error for the cause, or the cause itself if that is already a {@code BadInput}. */
    public static BadInput unreadable(IOException cause) {
        return cause instanceof BadInput badInput ? badInput : new BadInput("cannot be read", cause);
    }

    /**
     * An error that was found in one record, but suggests that a command-line option is wrong. For example, the user
     * gave {@code --column start=grid}, and a JSON record has no field "grid".
     *
     * <p>Normally this error fails the whole input. The exception is a pipe that flipbatch answers line by line, where
     * only that record is rejected.
     */
    public static final class OneRecord extends BadInput {
        private final long line;

        public OneRecord(long line, String reason) {
            super(reason);
            this.line = line;
        }

        /**
         * Returns a rejected record that carries this error's message. When flipbatch reads a pipe and writes a result
         * for each line as it arrives, it rejects only the faulty line and goes on with the next line.
         *
         * @param record the record at fault, or null if it could not be read
         */
        public ParsedRecord.Rejected rejection(@Nullable ParsedRecord record) {
            BadRecord fault = new BadRecord(FaultCode.OUT_OF_RANGE, null, String.valueOf(getMessage()));
            return record == null
                    ? ParsedRecord.Rejected.of(line, Span.EMPTY, null, fault, Span.EMPTY)
                    : ParsedRecord.Rejected.of(line, record.id(), record.puzzle(), fault, Span.EMPTY);
        }
    }

    /**
     * Reports that an input is empty or has no header. This error has its own class because such a file may be
     * unrelated to the puzzles. For example, an audit of a folder lists a stray {@code scores.csv} as "not audited",
     * and not as a broken file.
     */
    public static final class NoTable extends BadInput {
        public NoTable(String reason) {
            super(reason);
        }
    }
}
