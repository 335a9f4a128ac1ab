package io.flipbatch.io;

import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;

/**
 * A large file's bytes, through a ring of pieces: while one is read from, other threads fill the rest with what
 * follows. Copying out of the page cache is the larger part of the work on long records, and one core alone cannot keep
 * up with the solvers. Mapping a file would be quicker still, but one that is cut short while mapped can crash the JVM.
 */
public final class ReadAhead extends BlockInputStream {
    private static final int PIECE_BYTES = 1 << 21;
    private static final int PIECES = 6;

    /** Direct memory is freed only by a collection, so the pieces of a closed file serve the next. */
    private static final Queue<ByteBuffer> SPARE = new ConcurrentLinkedQueue<>();

    private final FileChannel channel;
    private final List<ByteBuffer> pieces;
    private final Executor helpers;
    private final Collection<ByteBuffer> spare;
    private final Queue<FutureTask<ByteBuffer>> ahead = new ArrayDeque<>();
    private ByteBuffer current;
    private long requested;

    /** Borrows two or more {@code pieces}, and adds them to {@code spare} when it is closed. */
    ReadAhead(FileChannel channel, List<ByteBuffer> pieces, Executor helpers, Collection<ByteBuffer> spare) {
        this.channel = channel;
        this.pieces = new ArrayList<>(pieces);
        this.helpers = helpers;
        this.spare = spare;
        // The first starts out as if it had just been read to its end.
        current = pieces.get(0).clear().position(pieces.get(0).capacity());
        pieces.subList(1, pieces.size()).forEach(this::request);
    }

    /** Opens a regular file, and reads ahead if it is large. The {@code helpers} may run their tasks late, or never. */
    public static InputStream open(Path file, Executor helpers) throws IOException {
        if (Files.size(file) < PIECES * PIECE_BYTES) {
            return Files.newInputStream(file);
        }
        List<ByteBuffer> pieces = new ArrayList<>();
        while (pieces.size() < PIECES) {
            pieces.add(requireNonNullElseGet(SPARE.poll(), () -> ByteBuffer.allocateDirect(PIECE_BYTES)));
        }
        return new ReadAhead(FileChannel.open(file), pieces, helpers, SPARE);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        // A piece that is not full is the last, even if the file has grown since: later ones would leave a gap.
        if (current.position() == current.capacity()) {
            ByteBuffer next = nextPiece();
            request(current);
            current = next;
        }
        if (!current.hasRemaining()) {
            return -1;
        }
        int count = Math.min(length, current.remaining());
        current.get(buffer, offset, count);
        return count;
    }

    private void request(ByteBuffer piece) {
        long position = requested;
        requested += piece.capacity();
        FutureTask<ByteBuffer> task = new FutureTask<>(() -> fill(piece.clear(), position));
        ahead.add(task);
        helpers.execute(task);
    }

    private ByteBuffer fill(ByteBuffer piece, long position) throws IOException {
        int count = 0;
        while (count >= 0 && piece.hasRemaining()) {
            count = channel.read(piece, position + piece.position());
        }
        return piece.flip();
    }

    /** A piece that could not be read stays next, so that nothing is ever read past it. */
    private ByteBuffer nextPiece() throws IOException {
        FutureTask<ByteBuffer> next = ahead.element();
        // This thread helps rather than waits. Running a task that another has begun does nothing.
        for (Iterator<FutureTask<ByteBuffer>> tasks = ahead.iterator(); tasks.hasNext() && !next.isDone(); ) {
            tasks.next().run();
        }
        ByteBuffer piece = Tasks.await(next);
        ahead.remove();
        return piece;
    }

    @Override
    public void close() throws IOException {
        channel.close();
        // A late helper must not touch a piece that another file has by then. With the channel closed, all end at once.
        for (FutureTask<ByteBuffer> task : ahead) {
            task.run();
            Tasks.awaitEnd(task);
        }
        spare.addAll(pieces);
        pieces.clear();
    }
}
