package io.flipbatch.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.stream.IntStream;

/**
 * Reads a regular file, sharing each large read among threads, through a parallel stream. Copying out of the page
 * cache is the larger part of the work on long records, and one core alone cannot keep up with the solvers.
 *
 * <p>Mapping the file would be quicker still, but a file that is cut short while mapped can crash the JVM.
 */
public final class SharedRead extends BlockInputStream {
    private static final int PIECE_BYTES = 1 << 19;

    private final FileChannel channel;
    private long position;

    public SharedRead(Path file) throws IOException {
        channel = FileChannel.open(file);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = length < 2 * PIECE_BYTES
                ? channel.read(ByteBuffer.wrap(buffer, offset, length), position)
                : readPieces(buffer, offset, length / PIECE_BYTES);
        position += Math.max(0, count);
        return count;
    }

    private int readPieces(byte[] buffer, int offset, int pieces) throws IOException {
        int[] counts;
        try {
            counts = IntStream.range(0, pieces)
                    .parallel()
                    .map(piece -> readPiece(buffer, offset, piece))
                    .toArray();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        // Only what comes before the first short piece is known to be contiguous.
        int whole = 0;
        while (whole < pieces - 1 && counts[whole] == PIECE_BYTES) {
            whole++;
        }
        return whole == 0 ? counts[0] : whole * PIECE_BYTES + Math.max(0, counts[whole]);
    }

    private int readPiece(byte[] buffer, int offset, int piece) {
        int skipped = piece * PIECE_BYTES;
        try {
            return channel.read(ByteBuffer.wrap(buffer, offset + skipped, PIECE_BYTES), position + skipped);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
