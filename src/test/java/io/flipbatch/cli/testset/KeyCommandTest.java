package io.flipbatch.cli.testset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests {@code flipbatch key}, which writes answer keys for a folder, a zip or standard input. */
class KeyCommandTest extends Workspace {
    /** An input for problem 2138, whose answer is 3. */
    private static final String INPUT = "3\n000\n010\n";

    static Stream<Arguments> layouts() {
        return Stream.of(
                argumentSet("one folder", "1.in", "1.out"),
                argumentSet("Kattis", "wrap/data/secret/group/a.in", "wrap/data/secret/group/a.ans"),
                argumentSet("Polygon", "tests/01", "tests/01.a"),
                argumentSet("CMS", "input/input0.txt", "output/output0.txt"),
                argumentSet("numbered text files", "input000.txt", "output000.txt"),
                argumentSet("Library Checker", "in/a_00.in", "out/a_00.out"));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void eachLayoutGetsAKeyThatPassesAnAuditInAFolderAndInAZip(String input, String key) throws IOException {
        write("2138/" + input, INPUT);
        Path zip = zip("2138.zip", Map.of(input, INPUT, "__MACOSX/._1.in", "junk", ".DS_Store", "junk"), UTF_8);

        assertThat(Ran.command("key", path("2138")).exit()).isZero();
        assertThat(files("2138")).isEqualTo(Map.of(input, INPUT, key, "3\n"));
        assertThat(Ran.command("key", zip, "-o", path("keys")).exit()).isZero();
        assertThat(files("keys")).isEqualTo(Map.of(key, "3\n"));
        for (Path tests : List.of(
                path("2138"),
                path("2138/" + input).getParent(),
                path("2138/" + input),
                zip("whole.kpp", files("2138"), UTF_8))) {
            assertThat(Ran.command("audit", tests, "-o", path("report")).out())
                    .as("%s", tests)
                    .contains("Passed: 0 errors", "in 1 test of problem 2138")
                    .doesNotContain("orphan");
        }
    }

    @Test
    void theProblemFileIsMentionedWhenItIsWritten() throws IOException {
        write("set/1.in", INPUT);

        assertThat(Ran.command("key", path("set"), "--puzzle", "2138").out())
                .startsWith("Wrote " + path("set/flipbatch-problem.conf") + ", so later commands need no --puzzle.\n");
        assertThat(Ran.command("key", path("set"), "--puzzle", "2138").out()).isEqualTo("1 key: 1 right already.\n");
    }

    @Test
    void aKeyThatTwoInputsShareThroughALinkIsNotReplaced() throws IOException {
        write("2138/1.in", INPUT);
        write("2138/1.out", "3\n");
        write("2138/2.in", "2\n00\n10\n");
        Path link = Files.createSymbolicLink(path("2138/2.out"), Path.of("1.out"));

        for (Path tests : List.of(path("2138"), path("2138/2.in"))) {
            Ran ran = Ran.command("key", tests, "--force");
            assertThat(ran.exit()).isOne();
            assertThat(ran.out()).contains("2.out", "delete the link");
        }
        Files.delete(link);

        assertThat(Ran.command("key", path("2138"), "--force").exit()).isZero();
        assertThat(files("2138")).containsEntry("1.out", "3\n").containsEntry("2.out", "-1\n");
    }

    @Test
    void aNewKeyIsNamedLikeTheExistingKeys() throws IOException {
        write("2138/1.in", INPUT);
        write("2138/1.ans", "3\r\n");
        write("2138/2.in", "2\r\n00 \r\n10");
        Ran.command("key", path("2138"));

        assertThat(files("2138"))
                .containsEntry("1.ans", "3\r\n")
                .containsEntry("2.ans", "-1\n")
                .hasSize(4);
    }

    @Test
    void onlyForceReplacesAWrongKeyAndAnInvalidInputGetsNone() throws IOException {
        write("2138/1.in", INPUT);
        write("2138/1.out", "2\n");
        write("2138/2.in", "3\n000\n01\n");
        Ran ran = Ran.command("key", path("2138"), "--puzzle", "bulbs");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out())
                .contains(
                        "1.out:1:1: error wrong-answer: case 1: the key says '2', but the right answer is 3",
                        "2.in:3:3: error wrong-length");
        assertThat(read("2138/1.out")).isEqualTo("2\n");
        Ran.command("key", path("2138"), "--puzzle", "bulbs", "--force");
        assertThat(files("2138")).containsEntry("1.out", "3\n").doesNotContainKey("2.out");
    }

    @Test
    void noNameInAZipLeadsOutOfTheOutputFolder() throws IOException {
        Path zip = zip(
                "2138.zip",
                Map.of(
                        "../up.in",
                        INPUT,
                        path("abs.in").toString(),
                        INPUT,
                        "a\\..\\..\\win.in",
                        INPUT,
                        "전구\\1.in",
                        INPUT),
                Charset.forName("MS949"));
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")));

        assertThat(Ran.command("key", zip).exit()).isEqualTo(2);
        assertThat(Ran.command("key", zip, "-o", path("keys")).exit()).isEqualTo(1);
        assertThat(files(".")).containsOnlyKeys("2138.zip", "keys/전구/1.out");
    }

    static Stream<Arguments> inputsAndAnswers() {
        return Stream.of(
                argumentSet("bulbs, without a final newline", "2138", "4\n0000\n1011", "2\n"),
                argumentSet("coloured bulbs", "30023", "5\nBGRGB\n", "3\n"),
                argumentSet("a square grid", "14927", "2\n1 1\n1 1\n", "4\n"),
                argumentSet("othello, with two cases", "13413", "2\n5\nWBBWW\nWBWBW\n4\nWWBB\nBBWB\n", "1\n2\n"));
    }

    @ParameterizedTest
    @MethodSource("inputsAndAnswers")
    void keyOnStandardInputIsAnAcceptedSolution(String problem, String input, String output) {
        Ran expected = new Ran(0, output, "");

        assertThat(Ran.piped(input, "key", "-", "--puzzle", problem)).isEqualTo(expected);
        assertThat(Ran.piped(input, "key", "--puzzle=" + problem, "-")).isEqualTo(expected);
        assertThat(Ran.piped(input + "x", "key", "-", "--puzzle", problem))
                .extracting(Ran::exit, Ran::out)
                .containsExactly(1, "");
    }

    @Test
    void validateExitsAsJudgesExpect() {
        assertThat(Ran.piped(INPUT, "validate", "--puzzle", "2138")).isEqualTo(new Ran(0, "", ""));
        assertThat(Ran.piped(INPUT.strip(), "validate", "--puzzle", "2138"))
                .isEqualTo(new Ran(3, "", "stdin:3:4: error missing-newline: the last line has no line end\n"));
        assertThat(Ran.piped(INPUT, "validate", "--puzzle", "2138", "--kattis").exit())
                .isEqualTo(42);
        assertThat(Ran.piped("", "validate", "--puzzle", "2138", "--kattis").exit())
                .isEqualTo(43);
    }

    @Test
    void foldersAreMatchedInAnyLetterCase() throws IOException {
        write("2138/In/1.in", INPUT);
        write("2138/In/2.in", "2\n00\n11\n");
        write("2138/Out/1.out", "7\n");

        assertThat(Ran.command("key", path("2138/In")).out()).contains("Out/1.out:1:1: error wrong-answer");
        assertThat(files("2138")).containsOnlyKeys("In/1.in", "In/2.in", "Out/1.out", "Out/2.out");
    }
}
