package io.flipbatch.cli.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Tests the text that {@code solve} shows to report its progress. */
class ProgressDisplayTest {
    @Test
    void progressTellsTheRateAndTheTimeLeft() {
        assertThat(ProgressDisplay.bar(1, 4) + ProgressDisplay.figures(50_000_000, 200_000_000, Duration.ofSeconds(25)))
                .isEqualTo("[####------------] 25%, 2.0 MB/s, 1 min 15 s left");
    }
}
