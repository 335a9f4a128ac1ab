package io.flipbatch.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;

/**
 * Reads a large regular file some pieces ahead, on whichever threads have time. Copying out of the page cache is the
 * larger part of the work on long records, and one core alone cannot keep up with the solvers.
 *
 * <p>Mapping the file would be quicker still, but a file that is cut short while mapped can crash the JVM.
 */
public final class ReadAhead extends BlockInputStream {

    private static final int PIECE_BYTES = 1 << 21;

    private static final int PIECES = 6;

    private final FileChannel channel;
    private final Executor helpers;
    private final Queue<FutureTask<ByteBuffer>> ahead = new ArrayDeque<>();
    private ByteBuffer piece;
    private long requested;

    ReadAhead(FileChannel channel, Executor helpers, int pieceBytes) {
        this.channel = channel;
        this.helpers = helpers;
        for (int i = 1; i < PIECES; i++) {
            request(ByteBuffer.allocateDirect(pieceBytes));
        }
        piece = ByteBuffer.allocateDirect(pieceBytes).position(pieceBytes);
    }

    /** Opens a regular file. The {@code helpers} may run their tasks late, or never. */
    public static InputStream open(Path file, Executor helpers) throws IOException {
        return Files.size(file) < PIECES * PIECE_BYTES
                ? Files.newInputStream(file)
                : new ReadAhead(FileChannel.open(file), helpers, PIECE_BYTES);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        // A piece that is not full is the last, even if the file has grown since: later ones would leave a gap.
        if (piece.position() == piece.capacity()) {
            request(piece);
            piece = nextPiece();
        }
        if (!piece.hasRemaining()) {
            return -1;
        }
        int count = Math.min(length, piece.remaining());
        piece.get(buffer, offset, count);
        return count;
    }

    private void request(ByteBuffer spare) {
        long position = requested;
        requested += spare.capacity();
        FutureTask<ByteBuffer> task = new FutureTask<>(() -> fill(spare.clear(), position));
        ahead.add(task);
        helpers.execute(task);
    }

    private ByteBuffer fill(ByteBuffer empty, long position) throws IOException {
        int count = 0;
        while (count >= 0 && empty.hasRemaining()) {
            count = channel.read(empty, position + empty.position());
        }
        return empty.flip();
    }

    private ByteBuffer nextPiece() throws IOException {
        FutureTask<ByteBuffer> next = ahead.element();
        // This thread helps rather than waits. Running a task that another has begun does nothing.
        for (Iterator<FutureTask<ByteBuffer>> tasks = ahead.iterator(); tasks.hasNext() && !next.isDone(); ) {
            tasks.next().run();
        }
        return Tasks.await(ahead.remove());
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
