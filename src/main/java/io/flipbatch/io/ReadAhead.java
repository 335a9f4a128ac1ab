package io.flipbatch.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/**
 * Opens regular files, and has the large ones read some pieces ahead by several threads. Copying out of the page
 * cache is the larger part of the work on long records, and one core alone cannot keep up with the solvers.
 *
 * <p>Mapping a file would be quicker still, but a file that is cut short while mapped can crash the JVM.
 */
public final class ReadAhead {
    private static final int PIECE_BYTES = 1 << 21;
    private static final int PIECES = 6;

    private final Executor helpers;
    /** Direct memory is freed only by a collection, so the pieces of a closed file serve the next. */
    private final Queue<ByteBuffer> spare = new ConcurrentLinkedQueue<>();

    /** The {@code helpers} may run their tasks late, or never. */
    public ReadAhead(Executor helpers) {
        this.helpers = helpers;
    }

    public InputStream open(Path file) throws IOException {
        if (Files.size(file) < PIECES * PIECE_BYTES) {
            return Files.newInputStream(file);
        }
        List<ByteBuffer> pieces = new ArrayList<>();
        while (pieces.size() < PIECES) {
            ByteBuffer used = spare.poll();
            pieces.add(used != null ? used : ByteBuffer.allocateDirect(PIECE_BYTES));
        }
        return new PieceStream(FileChannel.open(file), pieces, helpers, spare);
    }
}
