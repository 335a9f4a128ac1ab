package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests which files of an input folder are read, and how the other files are reported. */
class InputFolderTest extends Workspace {
    private static final String VALID_RECORD = "rgb RGGB\n";

    private Ran solve(Object... more) {
        return Ran.command(Stream.concat(Stream.of("solve", path("in"), "-o", path("out"), "--quiet"), Stream.of(more))
                .toArray());
    }

    private List<String> solvedFiles() throws IOException {
        return json("out/summary.json").get("inputs").findValuesAsText("name");
    }

    private Path writeWithAge(String name, Duration age) throws IOException {
        return Files.setLastModifiedTime(
                write(name, VALID_RECORD), FileTime.from(Instant.now().minus(age)));
    }

    @Test
    void aFileThatIsNotReadIsNamedInTheLogTheSummaryAndTheReport() throws IOException {
        write("in/a.txt", VALID_RECORD);
        write("in/pack.xml", "<levels/>");
        write("in/deep/part-00000", VALID_RECORD);
        Ran ran = solve();

        assertThat(ran.exit()).isZero();
        assertThat(ran.err()).contains("WARN  pack.xml: not read", "WARN  deep/part-00000: not read");
        assertThat(json("out/summary.json").get("notRead")).hasToString("[\"deep/part-00000\",\"pack.xml\"]");
        assertThat(read("out/report.html")).contains("2 files were not read.", "<li>pack.xml</li>");
    }

    @Test
    void filesThatHoldNoDataAreSkippedSilently() throws IOException {
        write("in/_a.txt", VALID_RECORD);
        write("in/marker", "");
        for (String name : List.of(
                "README",
                "ReadMe.txt",
                "README.md",
                "LICENSE",
                "_SUCCESS",
                "b.csv.part",
                "a.txt.sha256",
                ".c.csv",
                "~$d.xlsx",
                "_temporary/0/e.txt",
                ".git/f.txt",
                "g.csv._COPYING_")) {
            write("in/" + name, "words");
        }

        assertThat(solve()).isEqualTo(new Ran(0, "", ""));
        assertThat(solvedFiles()).containsExactly("_a.txt");
        assertThat(json("out/summary.json").get("notRead")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            excluded glob | files that are solved
            b.*           | a.txt old/a.txt
            old           | a.txt b.txt
            old/          | a.txt b.txt
            old/*         | a.txt b.txt
            old/b.txt     | a.txt b.txt old/a.txt
            **/a.txt      | b.txt old/b.txt
            {a,c}.t?t     | b.txt old/b.txt
            """)
    void aGlobMatchesANameOrAPathBelowTheFolder(String glob, String expectedFiles) throws IOException {
        for (String name : List.of("a.txt", "b.txt", "old/a.txt", "old/b.txt", "old/pack.xml")) {
            write("in/" + name, VALID_RECORD);
        }

        assertThat(solve("--exclude", glob, "--exclude", "*.xml")).isEqualTo(new Ran(0, "", ""));
        assertThat(solvedFiles()).containsExactly(expectedFiles.split(" "));
    }

    @Test
    void aNewFileWaitsForALaterRun() throws IOException {
        writeWithAge("in/new.txt", Duration.ofSeconds(30));

        assertThat(solve("--min-age", "90s")).isEqualTo(new Ran(0, "", ""));
        assertThat(solvedFiles()).isEmpty();

        writeWithAge("in/old.txt", Duration.ofMinutes(11));
        writeWithAge("in/wrong-clock.txt", Duration.ofDays(-400));
        solve(
                "--config",
                write("flipbatch.conf", "min-age = 10m\nexclude = [\"*.xml\"]"),
                writeWithAge("named.txt", Duration.ZERO));

        assertThat(solvedFiles()).containsExactly("old.txt", "wrong-clock.txt");
        assertThat(json("out/summary.json").get("deferred")).hasToString("[\"named.txt\",\"new.txt\"]");
    }

    @Test
    void aBadGlobOrAgeIsRefused() {
        assertThat(solve("--exclude", "[a").err()).contains("--exclude '[a' is not a glob");
        assertThat(solve("--min-age", "10").err()).contains("'10' is not a duration such as 90s");
    }
}
