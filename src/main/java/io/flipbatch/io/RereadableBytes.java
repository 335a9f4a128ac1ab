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

/**
 * Stores bytes so that they can be read more than once. Up to 4 MiB stay in memory, and anything larger goes to a
 * temporary file, which is deleted on closing.
 */
public final class RereadableBytes implements Closeable {
    private static final int MOST_IN_MEMORY = 4 << 20;

    private final DeferredFileOutputStream storage = DeferredFileOutputStream.builder()
            .setThreshold(MOST_IN_MEMORY)
            .setPrefix("flipbatch-")
            .get();

    private RereadableBytes() {}

    /** Calls {@code writer}, and stores all the bytes that it writes. */
    public static RereadableBytes of(IOConsumer<OutputStream> writer) throws IOException {
        RereadableBytes bytes = new RereadableBytes();
        try (OutputStream out = new ProxyOutputStream(bytes.storage) {
            @Override
            protected void handleIOException(IOException failure) throws IOException {
                throw FileErrors.ofTemporaryFolder(failure);
            }
        }) {
            writer.accept(out);
        } catch (IOException | RuntimeException e) {
            bytes.close();
            throw e;
        }
        return bytes;
    }

    /** Returns a new stream that starts at the first byte. The stream stays readable after this object is closed. */
    public InputStream open() throws IOException {
        return storage.toInputStream();
    }

    public void copyTo(OutputStream out) throws IOException {
        storage.writeTo(out);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        Path file = storage.getPath();
        if (file != null) {
            Files.deleteIfExists(file);
        }
    }
}
