package io.flipbatch.batch;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.BulkInputStream;
import io.flipbatch.io.Checksum;
import io.flipbatch.io.ReadAhead;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads an input's bytes once. On the way it computes their checksum, reports progress, and detects whether another
 * program changed the file during the reading.
 */
public final class ChecksummedInput extends BulkInputStream implements Input.Located {
    private final InputStream bytes;
    private final @Nullable Path file;
    private final Map<String, Object> stampBefore;
    private final LongConsumer progress;
    private final CRC32C crc = new CRC32C();
    private long count;

    private ChecksummedInput(
            InputStream bytes, @Nullable Path file, Map<String, Object> stampBefore, LongConsumer progress) {
        this.bytes = bytes;
        this.file = file;
        this.stampBefore = stampBefore;
        this.progress = progress;
    }

    /**
     * Opens a file, a named pipe or standard input. For a regular file, it also notes the size and timestamps, so that
     * {@link #finish} can detect whether another program wrote to the file during the reading.
     *
     * @param readAhead runs the tasks that load the next parts of a large file
     * @param progress receives the number of bytes after each read
     */
    static ChecksummedInput open(Input input, Executor readAhead, LongConsumer progress) throws BadInput {
        if (input instanceof Input.Unusable unusable) {
            throw new BadInput(unusable.reason());
        }
        try {
            if (input instanceof Input.Streamed streamed) {
                return new ChecksummedInput(streamed.bytes().get(), null, Map.of(), progress);
            }
            Path path = ((Input.Stored) input).path();
            if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
                return new ChecksummedInput(Files.newInputStream(path), null, Map.of(), progress);
            }
            Map<String, Object> stamp = changeStamp(path);
            return new ChecksummedInput(ReadAhead.open(path, readAhead), path, stamp, progress);
        } catch (IOException e) {
            throw new BadInput("cannot be read", e);
        }
    }

    /**
     * Returns file attributes that change whenever the file is written or replaced. They include the Unix ctime,
     * because a program can set the modification time back, but cannot set the ctime back.
     */
    private static Map<String, Object> changeStamp(Path path) throws IOException {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        return Files.readAttributes(path, (unix ? "unix:ctime," : "") + "size,lastModifiedTime,fileKey");
    }

    @Override
    public @Nullable Path file() {
        return file;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = bytes.read(buffer, offset, length);
        if (read > 0) {
            crc.update(buffer, offset, read);
            count += read;
            progress.accept(read);
        }
        return read;
    }

    /**
     * Returns the checksum of all the bytes that were read.
     *
     * @throws BadInput if the file changed while it was being read
     */
    public Checksum finish() throws BadInput {
        try {
            if (file != null && !changeStamp(file).equals(stampBefore)) {
                throw new BadInput("it changed while it was being read; run again when it is complete");
            }
        } catch (NoSuchFileException e) {
            throw new BadInput("it changed while it was being read", e);
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
        return new Checksum(count, crc.getValue());
    }

    @Override
    public int available() throws IOException {
        return bytes.available();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
