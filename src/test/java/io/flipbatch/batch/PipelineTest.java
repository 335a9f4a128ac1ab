package io.flipbatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.format.FormatChooser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Tests that the pipeline really works in parallel, and still keeps the order of the input. */
class PipelineTest {
    /** Each chunk waits until three are being solved at once, which cannot happen in a sequential stream. */
    @Test
    void theChunksOfOneBlockAreSolvedInParallelAndWrittenInOrder() throws IOException {
        byte[] input = "rgb RGGB\n".repeat(3).getBytes(UTF_8);
        BlockReader records = FormatChooser.open(
                "a.txt",
                new ByteArrayInputStream(input),
                ReadOptions.DEFAULTS,
                List.of(),
                new BlockLimits(99, 9, 9, 99));
        CountDownLatch together = new CountDownLatch(3);
        List<Long> lines = new ArrayList<>();

        try (Pipeline pipeline = new Pipeline(3)) {
            pipeline.run(
                    records,
                    chunk -> waitForOtherThreads(together) ? chunk.read(0).line() : -1,
                    lines::add);
        }

        assertThat(lines).containsExactly(1L, 2L, 3L);
    }

    private static boolean waitForOtherThreads(CountDownLatch together) {
        together.countDown();
        try {
            return together.await(30, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
