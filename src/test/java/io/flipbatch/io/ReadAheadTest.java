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

class ReadAheadTest {
    private static final int PIECE = 16;
    private static final Executor NOBODY = task -> {};

    @TempDir
    Path folder;

    private final List<ByteBuffer> spare = new ArrayList<>(
            Stream.generate(() -> ByteBuffer.allocate(PIECE)).limit(4).toList());

    private Path file(int length) throws IOException {
        byte[] content = new byte[length];
        new Random(length).nextBytes(content);
        return Files.write(folder.resolve("file"), content);
    }

    /** Every stream of a test uses the same pieces. */
    private InputStream open(FileChannel channel, Executor helpers) {
        List<ByteBuffer> pieces = List.copyOf(spare);
        spare.clear();
        return new ReadAhead(channel, pieces, helpers, spare);
    }

    @Test
    void everyLengthIsReadWholeWhoeverHelps() throws IOException {
        ExecutorService others = Executors.newFixedThreadPool(3);
        for (int length : IntStream.concat(IntStream.range(0, 130), IntStream.of(50_000, 50_001))
                .toArray()) {
            Path file = file(length);
            for (Executor helpers : List.of(NOBODY, Runnable::run, others)) {
                try (InputStream bytes = open(FileChannel.open(file), helpers)) {
                    assertThat(bytes.readAllBytes()).isEqualTo(Files.readAllBytes(file));
                    assertThat(bytes.read()).isEqualTo(-1);
                }
            }
        }
        others.shutdown();
    }

    @Test
    void aFileThatGrowsAfterItsEndWasMetIsNotReadWithAGap() throws IOException {
        Path file = file(PIECE + 4);
        byte[] before = Files.readAllBytes(file);
        try (InputStream bytes = open(FileChannel.open(file), Runnable::run)) {
            Files.write(file, new byte[100 * PIECE], StandardOpenOption.APPEND);

            assertThat(bytes.readAllBytes()).isEqualTo(before);
        }
    }

    @Test
    void aHelpersFailureIsThrownAtItsPlaceAndNothingIsReadPastIt() throws IOException {
        FileChannel channel = FileChannel.open(file(100 * PIECE));
        InputStream bytes = open(channel, Runnable::run);
        channel.close();

        assertThat(bytes.readNBytes(3 * PIECE)).hasSize(3 * PIECE);
        assertThatThrownBy(bytes::read).isInstanceOf(ClosedChannelException.class);
        assertThatThrownBy(bytes::read).isInstanceOf(ClosedChannelException.class);
    }

    @Test
    void aLateHelperOfAClosedFileLeavesTheNextFileAlone() throws IOException {
        Path file = file(10 * PIECE);
        List<Runnable> late = new ArrayList<>();
        InputStream abandoned = open(FileChannel.open(file), late::add);
        abandoned.close();
        abandoned.close();
        assertThat(spare).hasSize(4);

        try (InputStream bytes = open(FileChannel.open(file), Runnable::run)) {
            bytes.skipNBytes(1);
            late.forEach(Runnable::run);

            assertThat(bytes.readAllBytes()).isEqualTo(Arrays.copyOfRange(Files.readAllBytes(file), 1, 10 * PIECE));
        }
    }
}
