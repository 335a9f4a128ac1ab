package io.flipbatch.io;

import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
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
 * Reads a large file through a ring of buffers. While the caller consumes one buffer, helper threads fill the other
 * buffers with the following parts of the file.
 *
 * <p>With long records, most of the work is copying bytes out of the operating system's page cache, and a single
 * reading thread cannot keep up with the solver threads. With a plain stream, a cached 2 GB file of 190 KB records took
 * 11% longer for Othello and 15% longer for bulbs, on two cores. Short records gain nothing. Memory-mapping the file
 * would be faster still, but the JVM can crash if another program truncates a mapped file.
 */
public final class ReadAhead extends BulkInputStream {
    private static final int BUFFER_BYTES = 1 << 21;
    private static final int BUFFER_COUNT = 6;

    /**
     * The buffers of closed files, kept for reuse. Only garbage collection frees direct memory, so allocating new
     * buffers for each file could use up that memory.
     */
    private static final Queue<ByteBuffer> FREE_BUFFERS = new ConcurrentLinkedQueue<>();

    private final FileChannel channel;
    private final List<ByteBuffer> buffers;
    private final Executor helpers;
    private final Collection<ByteBuffer> freeBuffers;
    private final Queue<FutureTask<ByteBuffer>> pendingReads = new ArrayDeque<>();
    private ByteBuffer current;
    private long nextPosition;

    /**
     * Starts loading a file in the background.
     *
     * @param buffers at least two buffers, so that one can be filled while the caller reads another
     * @param freeBuffers receives the buffers for reuse when this stream is closed
     */
    ReadAhead(FileChannel channel, List<ByteBuffer> buffers, Executor helpers, Collection<ByteBuffer> freeBuffers) {
        this.channel = channel;
        this.buffers = new ArrayList<>(buffers);
        this.helpers = helpers;
        this.freeBuffers = freeBuffers;
        // Pretend that the first buffer has been consumed, so that the first call to read() moves on to real data.
        current = buffers.get(0).clear().position(buffers.get(0).capacity());
        buffers.subList(1, buffers.size()).forEach(this::request);
    }

    /**
     * Opens a regular file. If the file is large, {@code helpers} is given tasks that load its next parts in the
     * background. The executor may delay or drop these tasks, because the reading thread loads a part itself if no
     * helper has started on it.
     */
    public static InputStream open(Path file, Executor helpers) throws IOException {
        if (Files.size(file) < BUFFER_COUNT * BUFFER_BYTES) {
            return Files.newInputStream(file);
        }
        List<ByteBuffer> buffers = new ArrayList<>();
        while (buffers.size() < BUFFER_COUNT) {
            buffers.add(requireNonNullElseGet(FREE_BUFFERS.poll(), () -> ByteBuffer.allocateDirect(BUFFER_BYTES)));
        }
        return new ReadAhead(FileChannel.open(file), buffers, helpers, FREE_BUFFERS);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        // Move to the next buffer only if this buffer was full. A partly filled buffer means that we reached the end of
        // the file. If the file has grown since, the next buffer may hold data too, but using it would skip the bytes
        // that belong in the unfilled part of this buffer.
        if (current.position() == current.capacity()) {
            ByteBuffer next = nextBuffer();
            request(current);
            current = next;
        }
        if (!current.hasRemaining()) {
            return -1;
        }
        int count = Math.min(length, current.remaining());
        current.get(target, offset, count);
        return count;
    }

    private void request(ByteBuffer buffer) {
        long position = nextPosition;
        nextPosition += buffer.capacity();
        FutureTask<ByteBuffer> task = new FutureTask<>(() -> fill(buffer.clear(), position));
        pendingReads.add(task);
        helpers.execute(task);
    }

    private ByteBuffer fill(ByteBuffer buffer, long position) throws IOException {
        int count = 0;
        while (count >= 0 && buffer.hasRemaining()) {
            count = channel.read(buffer, position + buffer.position());
        }
        return buffer.flip();
    }

    /**
     * Waits for the next buffer to be filled, and returns it. If reading that part of the file failed, this call and
     * every later call throw. So a caller can never skip the unreadable part by accident.
     */
    private ByteBuffer nextBuffer() throws IOException {
        FutureTask<ByteBuffer> next = pendingReads.element();
        // Instead of waiting, this thread runs pending reads itself. FutureTask.run does nothing if another thread has
        // already started the task.
        for (Iterator<FutureTask<ByteBuffer>> tasks = pendingReads.iterator(); tasks.hasNext() && !next.isDone(); ) {
            tasks.next().run();
        }
        ByteBuffer buffer = Futures.await(next);
        pendingReads.remove();
        return buffer;
    }

    @Override
    public void close() throws IOException {
        channel.close();
        // The buffers will be reused for another file, so wait until no background thread is still writing into them.
        // The wait is short, because reads from a closed channel fail at once.
        for (FutureTask<ByteBuffer> task : pendingReads) {
            task.run();
            try {
                Futures.await(task);
            } catch (InterruptedIOException taskMayStillRun) {
                throw taskMayStillRun;
            } catch (IOException e) {
                // Nobody needs these bytes any more, so a failure to read them does not matter.
            }
        }
        freeBuffers.addAll(buffers);
        buffers.clear();
    }
}
