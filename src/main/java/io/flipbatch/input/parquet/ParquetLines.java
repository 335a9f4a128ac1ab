package io.flipbatch.input.parquet;

import io.flipbatch.input.BadInput;
import io.flipbatch.io.BulkInputStream;
import io.flipbatch.io.FileErrors;
import io.flipbatch.io.Folders;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Iterator;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.SnappyError;

/**
 * Streams the rows of a Parquet file as JSON Lines, so that the JSON reader can read them. The line number of a record
 * is therefore its row number. Only one row group is in memory at a time, in compressed form.
 */
public final class ParquetLines extends BulkInputStream {
    /** A row group may take at most half of the heap. The other half is needed for decoding and solving. */
    private static final long MOST_GROUP_BYTES = Runtime.getRuntime().maxMemory() / 2;

    private static final int BATCH_BYTES = 1 << 16;

    private final InputStream bytes;
    private final ParquetFileReader file;
    private final Iterator<BlockMetaData> groups;
    private final JsonBuffer batch = new JsonBuffer();
    private InputStream written = InputStream.nullInputStream();
    /** The rows that are left in the current row group, or null between row groups. */
    private @Nullable ParquetRows rows;

    /**
     * Opens a Parquet file. Its index is at its end, so a stream that is not a plain file is first copied to a
     * temporary file.
     *
     * @param path the file that holds these bytes, or null if they come from a pipe or a compressed file
     */
    public ParquetLines(InputStream bytes, @Nullable Path path) throws IOException {
        this.bytes = bytes;
        FileChannel channel = path == null ? Folders.temporaryFile() : FileChannel.open(path);
        try {
            if (path == null) {
                bytes.transferTo(Channels.newOutputStream(channel));
            }
            ParquetReadOptions options = new ParquetReadOptions.Builder(new PlainParquetConfiguration())
                    .withCodecFactory(new ParquetCodecs())
                    .usePageChecksumVerification()
                    .build();
            file = decoding(() -> new ParquetFileReader(new ChannelFile(channel), options));
        } catch (IOException e) {
            channel.close();
            throw e;
        }
        groups = file.getRowGroups().stream()
                .filter(group -> group.getRowCount() != 0)
                .iterator();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (written.available() == 0) {
            try {
                written = decoding(this::nextBatch);
            } finally {
                if (!groups.hasNext() || written.available() == 0) {
                    file.close();
                }
            }
        }
        return written.read(buffer, offset, length);
    }

    /** Returns the next rows as JSON Lines, or an empty stream at the end of the file. */
    private InputStream nextBatch() throws IOException {
        while (batch.size() < BATCH_BYTES && (rows != null || groups.hasNext())) {
            rows = rows != null ? rows : load(groups.next());
            rows = rows.writeNext(batch) ? rows : null;
        }
        if (!groups.hasNext()) {
            IOUtils.consume(bytes);
        }
        return batch.drain();
    }

    private ParquetRows load(BlockMetaData group) throws IOException {
        if (group.getCompressedSize() > MOST_GROUP_BYTES) {
            throw tooLarge("a row group of " + Phrases.number(group.getCompressedSize() >> 20) + " MiB");
        }
        // The Parquet library reads the file directly, and does not use the input stream. But the caller computes the
        // checksum and the progress from that stream, so the stream is advanced by the size of this row group.
        IOUtils.skip(bytes, group.getCompressedSize());
        return new ParquetRows(file.getFileMetaData().getSchema(), file.readNextRowGroup());
    }

    /**
     * Runs one call of the Parquet library, and turns any failure into a message for users. The library reports damaged
     * files with many kinds of exception, whose messages only its developers understand.
     */
    private static <T> T decoding(IOSupplier<T> step) throws BadInput {
        try {
            return step.get();
        } catch (BadInput fault) {
            throw fault;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw e.getCause() instanceof BadInput fault
                    ? fault
                    : new BadInput("the Parquet data is damaged, cut short or encrypted");
        } catch (OutOfMemoryError e) {
            throw tooLarge("a row group, unless it is damaged,");
        } catch (LinkageError | SnappyError e) {
            throw BadInput.unreadable(FileErrors.ofNativeCode(e));
        }
    }

    private static BadInput tooLarge(String group) {
        String advice = "write smaller row groups, or give Java more, as with FLIPBATCH_OPTS=-Xmx2g";
        return new BadInput(group + " does not fit Java's heap; " + advice);
    }

    /** Adapts an open file to the interface that the Parquet library reads from. */
    private record ChannelFile(FileChannel channel) implements InputFile {
        @Override
        public long getLength() throws IOException {
            return channel.size();
        }

        @Override
        public SeekableInputStream newStream() {
            return new DelegatingSeekableInputStream(Channels.newInputStream(channel)) {
                @Override
                public long getPos() throws IOException {
                    return channel.position();
                }

                @Override
                public void seek(long position) throws IOException {
                    channel.position(position);
                }
            };
        }
    }
}
