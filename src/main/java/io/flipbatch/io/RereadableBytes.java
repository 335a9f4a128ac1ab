package io.flipbatch.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Bytes of any length that can be read more than once: from memory while they are few, or from a temporary file. */
public final class RereadableBytes implements Closeable {
    private static final int MOST_IN_MEMORY = 4 << 20;

    private final DeferredFileOutputStream kept = DeferredFileOutputStream.builder()
            .setThreshold(MOST_IN_MEMORY)
            .setPrefix("flipbatch-")
            .get();

    private RereadableBytes() {}

    /** Keeps all that {@code writer} writes. */
    public static RereadableBytes of(IOConsumer<OutputStream> writer) throws IOException {
        RereadableBytes spool = new RereadableBytes();
        try (OutputStream out = new ProxyOutputStream(spool.kept) {
            @Override
            protected void handleIOException(IOException failure) throws IOException {
                throw FileErrors.ofTemporaryFolder(failure);
            }
        }) {
            writer.accept(out);
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
        return spool;
    }

    /** A stream from the first byte. It can still be read after the spool is closed. */
    public InputStream open() throws IOException {
        return kept.toInputStream();
    }

    public void copyTo(OutputStream out) throws IOException {
        kept.writeTo(out);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        Path file = kept.getPath();
        if (file != null) {
            Files.deleteIfExists(file);
        }
    }
}
