package io.flipbatch.batch.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests how a run treats an output folder after a crash, a failed input or damage to its files. */
class AfterFailureTest extends Workspace {
    private static final String RESULTS = "out/a.csv.results.csv";
    private static final String SUMMARY = "out/a.csv.summary.json";

    private Ran solve(String option) {
        return Ran.command("solve", path("in"), "-o", path("out"), option);
    }

    @BeforeEach
    void solveOnce() throws IOException {
        write("in/a.csv", "id,puzzle,start\njan,rgb,RGGB\n");
        assertThat(solve("--quiet").exit()).isZero();
    }

    @Test
    void aFailureWhilePublishingLeavesNoOldSummaryBesideNewResults() throws IOException {
        try (OutputFolder out = OutputFolder.lock(path("out"), false)) {
            OutputFileSet files = out.filesOf(new Input.Stored("a.csv", path("in/a.csv")));
            AtomicFile results = out.staging().start(files.file(OutputFile.CSV_RESULTS));
            AtomicFile lost = out.staging().start(files.file(OutputFile.REJECTS));
            AtomicFile summary = out.staging().start(files.file(OutputFile.SUMMARY));
            InputSummary inputSummary = files.earlierSummary().orElseThrow();
            results.stream().write('x');
            // Closing a finished file deletes it, so renaming it fails.
            lost.finish();
            lost.close();
            out.publisher().add(files, inputSummary, results, lost, summary);

            assertThatIOException().isThrownBy(() -> out.publisher().await("a.csv"));
        }
        assertThat(path(RESULTS)).hasContent("x");
        assertThat(path(SUMMARY)).doesNotExist();
    }

    @Test
    void theResultsOfAFailedInputAreMarkedStaleEvenIfEdited() throws IOException {
        write(RESULTS, "saved by a spreadsheet");
        write("out/a.csv.results.jsonl", "the user's own file");
        write("in/a.csv", "no header");

        assertThat(solve("--quiet").exit()).isEqualTo(3);
        assertThat(files("out"))
                .containsEntry("a.csv.results.csv.stale", "saved by a spreadsheet")
                .containsEntry("a.csv.results.jsonl", "the user's own file")
                .doesNotContainKey("a.csv.results.csv");
    }

    @Test
    void aMistypedPathDoesNotTouchTheResultsOfAnInputWithTheSameName() throws IOException {
        String results = read(RESULTS);

        assertThat(Ran.command("solve", path("typo/a.csv"), "-o", path("out")).err())
                .contains("holds the results of another input");
        assertThat(read(RESULTS)).isEqualTo(results);
    }

    @Test
    void aChangedFileInARenamedFolderIsAnotherInput() throws IOException {
        Files.move(path("in"), path("renamed"));
        write("renamed/a.csv", "id,puzzle,start\nfeb,rgb,RRR\n");

        assertThat(Ran.command("solve", path("renamed"), "-o", path("out")).exit())
                .isZero();
        assertThat(read(RESULTS + ".kept")).contains("jan");
    }

    @Test
    void theTemporaryFilesOfAKilledRunAreDeleted() throws IOException {
        write("out/.flipbatch-staging/half.tmp", "half");

        assertThat(solve("--quiet").exit()).isZero();
        assertThat(path("out/.flipbatch-staging")).doesNotExist();
    }

    @Test
    void anUnchangedInputIsSkippedEvenIfTheLedgerIsLost() throws IOException {
        Files.delete(path("out/.flipbatch.ledger"));

        assertThat(solve("--skip-unchanged").err()).contains("a.csv: skipped");
    }

    @Test
    void aStoredPathThatJavaCannotOpenCountsAsAnotherInput() throws IOException {
        write(SUMMARY, read(SUMMARY).replace("\"source\": \"", "\"source\": \"\\u0000"));

        assertThat(solve("--quiet").err()).contains("holds the results of another input");
    }

    @Test
    void anAuditFileCountsAsOutputOnlyIfItsNameAndContentMatch() throws IOException {
        String signed = "{" + Json.SIGNATURE + "}";

        assertThat(OutputFolder.isOutput(path("out"), write("in/audit.json", signed)))
                .isTrue();
        assertThat(OutputFolder.isOutput(path("out"), write("in/levels.json", signed)))
                .isFalse();
        assertThat(OutputFolder.isOutput(path("out"), write("in/audit.json", "[]")))
                .isFalse();
    }
}
