package io.flipbatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.Instance;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;

/** Tests that the progress display can follow a long search for a minimum. */
class RunningProofTest {
    @Test
    void aProofCanBeWatchedFromAnotherThreadWhileItRuns() {
        String board = ("O".repeat(119) + "/").repeat(118) + "O".repeat(119);
        byte[] input = ("puzzle,start\nrgb,RGB\nlights-out," + board + "\n").getBytes(UTF_8);
        SolveOptions options = new SolveOptions(ReadOptions.DEFAULTS, OutputOptions.DEFAULTS, Instance.DEFAULT_EFFORT);
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        Set<RunningProof> seen = new LinkedHashSet<>();
        try (Batch batch = new Batch(options, 2)) {
            CompletableFuture<?> run = CompletableFuture.runAsync(() ->
                    Uncheck.run(() -> batch.solve("in.csv", new ByteArrayInputStream(input), results, ignored -> {})));
            while (!run.isDone()) {
                batch.longestProof().ifPresent(seen::add);
                LockSupport.parkNanos(1_000_000);
            }
            run.join();

            assertThat(batch.longestProof()).isEmpty();
        }

        assertThat(seen).extracting(RunningProof::line).containsOnly(3L);
        assertThat(seen).extracting(RunningProof::share).isSorted();
        assertThat(results.toString(UTF_8)).contains("119x119,solved,6409");
    }
}
