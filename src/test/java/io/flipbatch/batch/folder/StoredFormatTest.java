package io.flipbatch.batch.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.ExampleRecord;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.Checksum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests that the summaries and histories of earlier releases can still be read. Never change the stored files that
 * these tests use. Add new files for a new format instead.
 */
class StoredFormatTest extends Workspace {
    private static final Path FORMAT_1 = Path.of("src", "test", "resources", "format-1");

    @Test
    void aSummaryInFormatOneIsReadCompletely() throws IOException {
        Path summary = FORMAT_1.resolve("a.csv.summary.json");
        Tally tally = Summary.read(Files.newInputStream(summary)).orElseThrow();

        assertThat(InputSummary.read(summary).orElseThrow().checksums().input())
                .isEqualTo(new Checksum(60, 4006935689L));
        assertThat(tally.counts()).isEqualTo(new Counts(1, 1, 0, 1, 1));
        assertThat(tally.forPuzzle("rgb").sizes()).extracting(SizeGroup::label).containsExactly("3", "4");
        assertThat(tally.rejects().get(FaultCode.BAD_SYMBOL).first())
                .extracting(ExampleRecord::line)
                .containsExactly(4L);
    }

    /**
     * Copies the input and output folders that an old release left. That release solved the input, and skipped it in a
     * second run. Releases 2.0.0 and 3.0.0 also audited it.
     */
    private void copyFolderOf(String release) throws IOException {
        PathUtils.copyDirectory(FORMAT_1.resolveSibling("release-" + release), folder);
        // Git does not store modification times, but flipbatch needs them to detect edits in a folder that has no
        // ledger.
        Files.setLastModifiedTime(path("output/history.csv"), FileTime.from(Instant.now()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "2.0.0", "3.0.0"})
    void readingAnOldSummaryLosesNoValue(String release) throws IOException {
        copyFolderOf(release);

        for (String name : List.of("summary.json", "a.csv.summary.json", "deep/b.txt.summary.json")) {
            JsonNode stored = json("output/" + name);
            JsonNode again = new ObjectMapper().readTree(Summary.write(tally("output/" + name), 1, 0));
            for (String field : List.of("records", "unsolvableRate", "puzzles", "rejects", "mismatches")) {
                assertContainsAllOf(again.get(field), stored.required(field), name + " " + field);
            }
        }
    }

    /** Asserts that every stored value is still present. A later release may add fields, at any depth. */
    private static void assertContainsAllOf(JsonNode now, JsonNode stored, String where) {
        if (stored.isObject()) {
            stored.properties()
                    .forEach(old ->
                            assertContainsAllOf(now.path(old.getKey()), old.getValue(), where + "." + old.getKey()));
        } else if (stored.isArray()) {
            assertThat(now.size()).as(where).isEqualTo(stored.size());
            IntStream.range(0, stored.size())
                    .forEach(i -> assertContainsAllOf(now.get(i), stored.get(i), where + "." + i));
        } else if (stored.isDouble()) {
            assertThat(now.asDouble()).as(where).isCloseTo(stored.asDouble(), withinPercentage(1e-9));
        } else {
            assertThat(now).as(where).isEqualTo(stored);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "2.0.0", "3.0.0"})
    void aRunInAnOldOutputFolderKeepsItsHistoryAndEditedFiles(String release) throws IOException {
        copyFolderOf(release);
        String history = read("output/history.csv");
        String results = read("output/a.csv.results.csv");
        write("output/deep/b.txt.results.csv", "edited");

        Ran solved = Ran.command("solve", path("input"), "-o", path("output"), "--moves");
        Ran audited = Ran.command("audit", path("input"), "-o", path("output"));

        assertThat(List.of(solved.exit(), audited.exit())).as(solved.err()).containsOnly(1);
        assertThat(files("output").keySet())
                .filteredOn(name -> name.contains(".kept"))
                .containsExactly("deep/b.txt.results.csv.kept");
        assertThat(read("output/a.csv.results.csv")).isNotEqualTo(results);
        assertThat(read("output/history.csv")).startsWith(history);
        assertThat(PastRun.read(path("output/history.csv")))
                .extracting(PastRun::counts)
                .hasSize(3)
                .containsOnly(new Counts(5, 1, 0, 1, 1));
    }

    @Test
    void aHistoryInFormatOneIsReadCompletely() throws IOException {
        assertThat(OutputFile.HISTORY.matchesStartOf(FORMAT_1.resolve("history.csv")))
                .isTrue();
        assertThat(PastRun.read(FORMAT_1.resolve("history.csv")))
                .extracting(PastRun::counts)
                .containsExactly(new Counts(1, 1, 0, 1, 1));
    }
}
