package io.flipbatch.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that reading ahead returns exactly the file's bytes, whenever the helper threads run their tasks. */
class ReadAheadTest {
    private static final int BUFFER_BYTES = 16;
    private static final Executor NO_HELPERS = task -> {};

    @TempDir
    Path folder;

    private final List<ByteBuffer> freeBuffers = new ArrayList<>(
            Stream.generate(() -> ByteBuffer.allocate(BUFFER_BYTES)).limit(4).toList());

    private Path file(int length) throws IOException {
        byte[] content = new byte[length];
        new Random(length).nextBytes(content);
        return Files.write(folder.resolve("file"), content);
    }

    /** Opens a stream that reuses the buffers of the streams that this test has closed. */
    private InputStream open(FileChannel channel, Executor helpers) {
        List<ByteBuffer> buffers = List.copyOf(freeBuffers);
        freeBuffers.clear();
        return new ReadAhead(channel, buffers, helpers, freeBuffers);
    }

    @Test
    void filesOfAnyLengthAreReadCompletelyWithOrWithoutHelpers() throws IOException {
        ExecutorService others = Executors.newFixedThreadPool(3);
        for (int length : IntStream.concat(IntStream.range(0, 130), IntStream.of(50_000, 50_001))
                .toArray()) {
            Path file = file(length);
            for (Executor helpers : List.of(NO_HELPERS, Runnable::run, others)) {
                try (InputStream bytes = open(FileChannel.open(file), helpers)) {
                    assertThat(bytes.readAllBytes()).isEqualTo(Files.readAllBytes(file));
                    assertThat(bytes.read()).isEqualTo(-1);
                }
            }
        }
        others.shutdown();
    }

    @Test
    void aFileThatGrowsAfterItsEndWasReadIsNotReadWithAGap() throws IOException {
        Path file = file(BUFFER_BYTES + 4);
        byte[] before = Files.readAllBytes(file);
        try (InputStream bytes = open(FileChannel.open(file), Runnable::run)) {
            Files.write(file, new byte[100 * BUFFER_BYTES], StandardOpenOption.APPEND);

            assertThat(bytes.readAllBytes()).isEqualTo(before);
        }
    }

    @Test
    void aReadErrorIsThrownAtItsPositionAndNothingIsReadPastIt() throws IOException {
        FileChannel channel = FileChannel.open(file(100 * BUFFER_BYTES));
        InputStream bytes = open(channel, Runnable::run);
        channel.close();

        assertThat(bytes.readNBytes(3 * BUFFER_BYTES)).hasSize(3 * BUFFER_BYTES);
        assertThatThrownBy(bytes::read).isInstanceOf(ClosedChannelException.class);
        assertThatThrownBy(bytes::read).isInstanceOf(ClosedChannelException.class);
    }

    @Test
    void aLateTaskOfAClosedFileDoesNotCorruptTheNextFile() throws IOException {
        Path file = file(10 * BUFFER_BYTES);
        List<Runnable> late = new ArrayList<>();
        InputStream abandoned = open(FileChannel.open(file), late::add);
        abandoned.close();
        abandoned.close();
        assertThat(freeBuffers).hasSize(4);

        try (InputStream bytes = open(FileChannel.open(file), Runnable::run)) {
            bytes.skipNBytes(1);
            late.forEach(Runnable::run);

            assertThat(bytes.readAllBytes())
                    .isEqualTo(Arrays.copyOfRange(Files.readAllBytes(file), 1, 10 * BUFFER_BYTES));
        }
    }
}
