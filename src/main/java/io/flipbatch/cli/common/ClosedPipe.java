package io.flipbatch.cli.common;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * Thrown when the reader of standard output has gone, as in {@code flipbatch solve -o - | head}. It is unchecked, so
 * that it ends the whole command instead of failing one input after another.
 */
public final class ClosedPipe extends RuntimeException {
    private ClosedPipe(IOException cause) {
        super(cause);
    }

    /** Wraps {@code out}, so that a "Broken pipe" error on writing is thrown as a {@link ClosedPipe}. */
    static OutputStream detectedIn(OutputStream out) {
        return new ProxyOutputStream(out) {
            @Override
            protected void handleIOException(IOException failure) throws IOException {
                if (isBrokenPipe(failure)) {
                    throw new ClosedPipe(failure);
                }
                throw failure;
            }
        };
    }

    /**
     * Returns whether a write failed with "Broken pipe". Java reveals this only in the exception's message, which the
     * system translates into the user's language. So this method writes to a closed pipe of its own to learn the
     * translated message, and compares the two messages.
     */
    private static boolean isBrokenPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException brokenPipe) {
            return Objects.equals(brokenPipe.getMessage(), failure.getMessage());
        }
    }
}
