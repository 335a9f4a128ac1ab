package io.flipbatch.batch.folder;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Example;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.summary.Summary;
import io.flipbatch.io.Checksum;
import io.flipbatch.puzzle.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What a release stored must open in every later one. These files are never changed; a new format adds its own. */
class StoredFormatTest {
    private static final Path FORMAT_1 = Path.of("src", "test", "resources", "format-1");

    @Test
    void aSummaryOfFormatOneOpensWhole() throws IOException {
        Path summary = FORMAT_1.resolve("a.csv.summary.json");
        Tally tally = Summary.read(Files.newInputStream(summary)).orElseThrow();

        assertThat(InputSummary.read(summary).orElseThrow().checksums().input())
                .isEqualTo(new Checksum(60, 4006935689L));
        assertThat(tally.counts()).isEqualTo(new Counts(1, 1, 0, 1, 1));
        assertThat(tally.of("rgb").sizes()).extracting(SizeGroup::label).containsExactly("3", "4");
        assertThat(tally.rejects().get(Cause.BAD_SYMBOL).first())
                .extracting(Example::line)
                .containsExactly(4L);
    }

    @Test
    void aHistoryOfFormatOneOpensWhole() throws IOException {
        assertThat(OutputFile.HISTORY.recognises(FORMAT_1.resolve("history.csv")))
                .isTrue();
        assertThat(PastRun.read(FORMAT_1.resolve("history.csv")))
                .extracting(PastRun::counts)
                .containsExactly(new Counts(1, 1, 0, 1, 1));
    }
}
