package io.flipbatch.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadAheadTest {
    private static final int PIECE = 16;
    private static final Executor NOBODY = declined -> {};

    @TempDir
    Path folder;

    private Path file(int length) throws IOException {
        byte[] content = new byte[length];
        new Random(length).nextBytes(content);
        return Files.write(folder.resolve("file"), content);
    }

    @Test
    void everyLengthIsReadWholeWhoeverHelps() throws IOException {
        ExecutorService others = Executors.newFixedThreadPool(3);
        for (int length : IntStream.concat(IntStream.range(0, 130), IntStream.of(50_000, 50_001))
                .toArray()) {
            Path file = file(length);
            for (Executor helpers : List.of(NOBODY, Runnable::run, others)) {
                try (InputStream bytes = new ReadAhead(FileChannel.open(file), helpers, PIECE)) {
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
        try (InputStream bytes = new ReadAhead(FileChannel.open(file), Runnable::run, PIECE)) {
            Files.write(file, new byte[100 * PIECE], StandardOpenOption.APPEND);

            assertThat(bytes.readAllBytes()).isEqualTo(before);
        }
    }

    @Test
    void aHelpersFailureIsThrownAtItsPlaceInTheFile() throws IOException {
        FileChannel channel = FileChannel.open(file(100 * PIECE));
        InputStream bytes = new ReadAhead(channel, Runnable::run, PIECE);
        channel.close();

        assertThat(bytes.readNBytes(2 * PIECE)).hasSize(2 * PIECE);
        assertThatThrownBy(bytes::readAllBytes).isInstanceOf(ClosedChannelException.class);
    }
}
