package io.flipbatch.batch.folder;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests runs with so many small inputs that their files are published in groups, while later inputs are solved. */
class ManySmallFilesTest extends Workspace {
    private static final List<String> NAMES =
            IntStream.range(100, 180).mapToObj(number -> number + ".csv").toList();

    private Ran solve(String option) {
        return Ran.command("solve", path("in"), "-o", path("out"), option);
    }

    @BeforeEach
    void writeInputs() throws IOException {
        for (String name : NAMES) {
            write("in/" + name, "id,puzzle,start\nof-" + name + ",rgb,RGGB\n");
        }
    }

    @Test
    void anInputThatCannotBeReadOrPublishedFailsAloneAndIsReportedInItsTurn() throws IOException {
        write("in/110.csv", "no header");
        write("out/120.csv.results.csv/folder-in-the-way", "mine");

        assertThat(solve("--force").exit()).isEqualTo(3);

        assertThat(read("out/history.csv").lines().skip(1).map(row -> row.split(",")[1]))
                .containsExactlyElementsOf(NAMES);
        assertThat(read("out/flipbatch.log"))
                .containsSubsequence(
                        NAMES.stream().map(name -> " " + name + ": ").toList());
        assertThat(read("out/flipbatch.log")).contains("120.csv: cannot write its results");
        assertThat(json("out/summary.json").get("records").asInt()).isEqualTo(NAMES.size() - 2);
        for (String name : NAMES) {
            if (name.equals("110.csv") || name.equals("120.csv")) {
                assertThat(path("out/" + name + ".summary.json")).doesNotExist();
            } else {
                assertThat(read("out/" + name + ".results.csv")).contains("of-" + name);
                assertThat(json("out/" + name + ".summary.json").get("name").asText())
                        .isEqualTo(name);
            }
        }
    }

    @Test
    void aSecondRunKeepsOnlyTheEditedFile() throws IOException {
        solve("--quiet");
        write("out/150.csv.results.csv", "edited");

        assertThat(solve("--moves").exit()).isZero();

        assertThat(files("out").keySet())
                .filteredOn(name -> name.contains(".kept"))
                .containsExactly("150.csv.results.csv.kept");
        assertThat(read("out/150.csv.results.csv")).contains("of-150.csv");
    }
}
