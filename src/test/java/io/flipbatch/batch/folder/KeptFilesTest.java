package io.flipbatch.batch.folder;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests {@link ReplacePolicy} through the command line. A run replaces only unedited files that flipbatch wrote for the
 * same input. It renames edited files to {@code *.kept}, so that a scheduled job can go on without help.
 */
class KeptFilesTest extends Workspace {
    private static final String JANUARY = "id,puzzle,start\njan,rgb,RGGB\n";
    private static final String FEBRUARY = "id,puzzle,start\nfeb,rgb,RRR\n";
    private static final String RESULTS = "out/a.csv.results.csv";
    private static final Ran SILENT = new Ran(0, "", "");

    private Ran solve(String input, Object... more) {
        return Ran.command(Stream.concat(Stream.of("solve", path(input), "-o", path("out"), "--quiet"), Stream.of(more))
                .toArray());
    }

    private List<String> keptAndStaleFiles() throws IOException {
        return files("out").keySet().stream()
                .filter(name -> name.contains(".kept") || name.contains(".stale"))
                .toList();
    }

    @Test
    void anInputThatChangedReplacesItsOwnFiles() throws IOException {
        write("in/a.csv", JANUARY);
        solve("in");
        write("in/a.csv", FEBRUARY);

        assertThat(solve("in")).isEqualTo(SILENT);
        assertThat(read(RESULTS)).contains("feb");
        assertThat(keptAndStaleFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.csv.results.csv",
                "a.csv.rejects.csv",
                "a.csv.summary.json",
                "summary.csv",
                "summary.json",
                "report.html"
            })
    void anEditedFileIsKeptUnderAFreeName(String name) throws IOException {
        write("in/a.csv", JANUARY);
        solve("in");
        String noted = read("out/" + name).replaceFirst("\n", ",note\n");
        write("out/" + name, noted);
        Ran ran = solve("in", "--skip-unchanged");
        write("out/" + name, "saved by a spreadsheet");

        assertThat(ran.exit()).isZero();
        assertThat(ran.err()).contains(name + " was edited, so it is kept as ", name + ".kept");
        assertThat(solve("in").exit()).isZero();
        assertThat(keptAndStaleFiles()).containsExactly(name + ".kept", name + ".kept-2");
        assertThat(read("out/" + name + ".kept")).isEqualTo(noted);
        assertThat(solve("in")).isEqualTo(SILENT);
    }

    @Test
    void aUsersFileWithAnOutputNameStopsTheRunUnlessItIsEmpty() throws IOException {
        write("in/a.csv", JANUARY);
        write(RESULTS, "mine");

        assertThat(solve("in").err()).contains("a.csv.results.csv is not a file that flipbatch wrote");
        write(RESULTS, "");
        assertThat(solve("in")).isEqualTo(SILENT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"out/flipbatch.log", "out/a.csv.rejects.csv"})
    void anInputIsNotOverwrittenEvenWithForce(String name) throws IOException {
        write("in/a.csv", JANUARY);

        assertThat(solve("in", write(name, FEBRUARY), "--force").err()).contains("is an input");
        assertThat(read(name)).isEqualTo(FEBRUARY);
    }

    @Test
    void forceReplacesAnEditedFile() throws IOException {
        write("in/a.csv", JANUARY);
        solve("in");
        write(RESULTS, "edited");
        write("out/a.csv.summary.json", "edited");

        assertThat(solve("in", "--force")).isEqualTo(SILENT);
        assertThat(solve("in")).isEqualTo(SILENT);
        assertThat(keptAndStaleFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theResultsOfAnArchivedInputAreKeptWhenANewInputHasItsName(boolean newInputFailsFirst) throws IOException {
        write("jan/a.csv", JANUARY);
        solve("jan");
        Files.move(path("jan"), path("archive"));
        if (newInputFailsFirst) {
            write("feb/a.csv", "no header");
            solve("feb");
        }
        write("feb/a.csv", FEBRUARY);
        Ran ran = solve("feb");

        assertThat(ran.exit()).isZero();
        assertThat(ran.err()).contains("belongs to an earlier input");
        assertThat(read(RESULTS)).contains("feb");
        assertThat(read(RESULTS + (newInputFailsFirst ? ".stale" : "") + ".kept"))
                .contains("jan");
        assertThat(keptAndStaleFiles()).hasSize(3);
    }

    @Test
    void aFileAtTheSamePathInANewFolderIsTheSameInput() throws IOException {
        write("in/a.csv", JANUARY);
        solve("in");
        write("out/a.csv.rejects.csv", "my note");
        Files.move(path("in"), path("archive"));
        write("in/a.csv", FEBRUARY);

        assertThat(solve("in").exit()).isZero();
        assertThat(read(RESULTS)).contains("feb");
        assertThat(keptAndStaleFiles()).containsExactly("a.csv.rejects.csv.kept");
    }

    @Test
    void resultsInTheOtherFormatAreDeletedUnlessEdited() throws IOException {
        write("in/a.csv", JANUARY);
        solve("in");

        assertThat(solve("in", "--results-format", "jsonl", "--skip-unchanged")).isEqualTo(SILENT);
        assertThat(path(RESULTS)).doesNotExist();
        write("out/a.csv.results.jsonl", "edited");
        solve("in");
        assertThat(keptAndStaleFiles()).containsExactly("a.csv.results.jsonl.kept");
    }

    @Test
    void anInputThatOnlyMovedIsTheSameInput() throws IOException {
        write("here/a.csv", JANUARY);
        solve("here");
        Files.move(path("here"), path("there"));

        assertThat(solve("there", "--moves")).isEqualTo(SILENT);
    }

    @Test
    void staleFilesAreDeletedOnlyIfFlipbatchWroteThemAndTheyAreUnedited() throws IOException {
        write("in/a.csv", JANUARY);
        solve("in");
        write("out/a.csv.rejects.csv.stale", "mine");
        write("in/a.csv", "no header");
        solve("in");
        write(RESULTS + ".stale", read(RESULTS + ".stale") + "my note\n");
        write("in/a.csv", FEBRUARY);
        solve("in");

        assertThat(keptAndStaleFiles()).containsExactly("a.csv.rejects.csv.stale.kept", "a.csv.results.csv.stale");
        assertThat(read("out/a.csv.rejects.csv.stale.kept")).isEqualTo("mine");
        assertThat(read(RESULTS + ".stale")).contains("jan", "my note");
    }

    @Test
    void repeatedFailuresDoNotPileUpStaleFiles() throws IOException {
        write(RESULTS + ".stale", "mine");
        for (int round = 0; round < 3; round++) {
            write("in/a.csv", JANUARY);
            solve("in");
            write("in/a.csv", "no header");
            solve("in");
        }
        write("in/a.csv", JANUARY);
        solve("in");

        assertThat(keptAndStaleFiles()).containsExactly("a.csv.results.csv.stale.kept");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkThatPointsToANewFolderIsStillTheSameInput() throws IOException {
        write("jan/a.csv", JANUARY);
        write("feb/a.csv", FEBRUARY);
        Files.createSymbolicLink(path("current"), Path.of("jan"));
        solve("current");
        Files.delete(path("current"));
        Files.createSymbolicLink(path("current"), Path.of("feb"));

        assertThat(solve("current", "--skip-unchanged")).isEqualTo(SILENT);
        assertThat(read(RESULTS)).contains("feb");
        assertThat(solve("jan").err()).contains("holds the results of another input");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void anUpdatedKubernetesConfigMapIsStillTheSameInput() throws IOException {
        write("in/..1/a.csv", JANUARY);
        Files.createSymbolicLink(path("in/..data"), Path.of("..1"));
        Files.createSymbolicLink(path("in/a.csv"), Path.of("..data/a.csv"));
        solve("in");
        write("in/..2/a.csv", FEBRUARY);
        Files.delete(path("in/..data"));
        Files.createSymbolicLink(path("in/..data"), Path.of("..2"));
        Files.delete(path("in/..1/a.csv"));

        assertThat(solve("in")).isEqualTo(SILENT);
        assertThat(read(RESULTS)).contains("feb");
    }

    @Test
    void withoutALedgerOnlyEditedFilesAreKept() throws IOException {
        write("in/a.csv", JANUARY);
        write("in/b.csv", JANUARY);
        solve("in");
        Files.delete(path("out/.flipbatch.ledger"));
        write("out/b.csv.results.csv", "\uFEFF" + read("out/b.csv.results.csv"));
        Files.setLastModifiedTime(
                path("out/report.html"), FileTime.from(Instant.now().plusSeconds(3600)));

        assertThat(solve("in", "--moves").exit()).isZero();
        assertThat(keptAndStaleFiles()).containsExactly("b.csv.results.csv.kept", "report.html.kept");
    }

    @Test
    void filesMissingFromTheLedgerAreRecoveredInALaterRun() throws IOException {
        write("in/a.csv", JANUARY);
        write("in/b.csv", JANUARY);
        solve("in");
        Files.delete(path("out/.flipbatch.ledger"));
        solve("in/b.csv");
        write(RESULTS, read(RESULTS) + "my note\n");

        assertThat(solve("in", "--skip-unchanged").exit()).isZero();
        assertThat(keptAndStaleFiles()).containsExactly("a.csv.results.csv.kept");
        assertThat(read(RESULTS + ".kept")).contains("my note");
    }

    @ParameterizedTest
    @ValueSource(strings = {"100%", "a%d(b)%i", "%"})
    void theLogIsRotatedInAFolderWithPercentSignsInItsName(String name) throws IOException {
        write("in/a.csv", JANUARY);
        write("top/" + name + "/flipbatch.log", "x".repeat(6 << 20));
        write("top/" + name + "/flipbatch.log.1", "older");

        assertThat(Ran.command("solve", path("in"), "-o", path("top/" + name), "--quiet"))
                .isEqualTo(SILENT);
        assertThat(files("top").keySet()).allMatch(file -> file.startsWith(name + "/"));
        assertThat(read("top/" + name + "/flipbatch.log.2")).isEqualTo("older");
        assertThat(path("top/" + name + "/flipbatch.log.1")).hasSize(6 << 20);
        assertThat(read("top/" + name + "/flipbatch.log")).hasSizeLessThan(1000).contains("a.csv: done");
    }
}
