package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that the values on the command line reach the run as they were typed, with or without a configuration file. */
class OptionValuesTest extends Solving {
    private String config(String settings) throws IOException {
        return "--config " + write("my.conf", settings);
    }

    @Test
    void extractAndKeepReplaceTheListsOfTheFile() throws IOException {
        String table = "start,reply,a,b\n11/10,<x>1 1</x> <y>0 0</y>,1,2\n";
        String options = config("puzzle = lights-out, origin = 0, notation = pairs, extract = [\"tag:x\"], keep = [a]")
                + " --column attempt=reply";

        assertThat(rows(solve("a.csv", table, options)).get(0).toMap())
                .containsEntry("verdict", "wrong")
                .containsKey("a");
        assertThat(rows(solve("a.csv", table, options + " --extract tag:y --keep b"))
                        .get(0)
                        .toMap())
                .containsEntry("verdict", "ok")
                .containsKey("b")
                .doesNotContainKey("a");
    }

    @Test
    void valuesAreReplacedRoleByRoleAndExcludesAreAdded() throws IOException {
        write("in/a.csv", "start\n1110\n");
        write("in/b.csv", "broken");
        write("in/c.csv", "broken");
        Ran ran = Ran.command(
                "solve",
                path("in"),
                "-o",
                "-",
                "--value",
                "window=3",
                "--exclude",
                "c.csv",
                "--config",
                write("my.conf", "puzzle = window, exclude = [b.csv], value { window = 1, target = \"0000\" }"));

        assertThat(results(ran)).isEqualTo("line 2: 1");
    }

    @Test
    void anAtSignNeverNamesAFileOfArguments() throws IOException {
        String options = config("puzzle = rgb") + " --exclude @" + write("words", "x --puzzle chess");

        assertThat(results(solve("a.csv", "start\nRGGB\n", options))).isEqualTo("line 2: 3");
    }

    @Test
    void aValueAfterAnEqualsSignMayLookLikeAnOption() throws IOException {
        String table = "board\n-o-/ooo/-o-\n";

        assertThat(results(solve("a.csv", table, "--puzzle lights-out --symbols=-o")))
                .isEqualTo("line 2: 1");
        assertThat(results(solve("a.csv", table, config("puzzle = lights-out, symbols = \"-o\""))))
                .isEqualTo("line 2: 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--keep --moves", "--exclude -q", "--group-by --puzzle=rgb"})
    void aForgottenValueIsRefused(String options) throws IOException {
        Ran ran = solve("a.csv", "puzzle,start\nrgb,RGGB\n", options);

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("needs a value");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--format judge ", ""})
    void theSizeOptionAlsoAppliesToJudgeInput(String format) throws IOException {
        String input = "3\n000\n010\n";
        Ran wrongSize = solve("a.in", input, format + "--puzzle 2138 --size 4");

        assertThat(results(solve("a.in", input, format + "--puzzle 2138 --size 3")))
                .isEqualTo("line 1: 3");
        assertThat(results(wrongSize)).isEqualTo("line 1: rejected");
        assertThat(wrongSize.err()).contains("--size says 4");
    }
}
