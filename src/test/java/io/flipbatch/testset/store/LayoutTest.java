package io.flipbatch.testset.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that inputs are paired with the right answer keys in every way that judges name their files. */
class LayoutTest extends Sets {
    /**
     * Each line gives the name of an input and the name of its key. The character {@code #} stands for the test's
     * number.
     */
    private static final String LAYOUTS = """
            #.in, #.out
            #.in, #.ans
            #.in, #.sol
            #.IN, #.OUT
            #.inp, #.out
            #.txt, #.out
            case_#.txt, case_#.out
            data/test#.dat, data/test#.ans
            #.in.txt, #.out.txt
            lamp.in#, lamp.ou#
            lamp.in#, lamp.out#
            lamp.in.#, lamp.out.#
            lamp.in.#a, lamp.out.#a
            input.00#, output.00#
            input#.in, output#.out
            input#.in, input#.out
            input00#.txt, output00#.txt
            I.#, O.#
            in/input#.txt, out/output#.txt
            in/0#.txt, out/0#.txt
            in/a_0#.in, out/a_0#.out
            in/lights-out-#.txt, ans/lights-out-#.txt
            input/input#.txt, output/output#.txt
            input/input#.txt, output/input#.txt
            in/group/#.txt, out/group/#.txt
            #/input.txt, #/output.txt
            tests/0#, tests/0#.a
            lights-out/tests/0#, lights-out/tests/0#.a
            out-of-range-#.in, out-of-range-#.out
            wrap/data/secret/bad/#.in, wrap/data/secret/bad/#.ans
            """;

    static Stream<Arguments> layouts() {
        return LAYOUTS.lines().map(line -> Arguments.of((Object[]) line.split(", ")));
    }

    private void writeThreeTests(String input, String key) throws IOException {
        for (int number = 1; number <= 3; number++) {
            writeTest("set/" + input.replace("#", "" + number), "set/" + key.replace("#", "" + number), 1 + number);
        }
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aWrongKeyIsTheOnlyFindingInAFolderAndInAZip(String input, String key) throws IOException {
        writeThreeTests(input, key);
        write("set/" + key.replace("#", "2"), "1\n");
        write("set/README.md", "");

        for (Path tests : List.of(path("set"), zip("set.zip", files("set"), UTF_8))) {
            assertThat(audit(tests).exit()).isEqualTo(1);
            assertThat(findings()).containsExactly(key.replace("#", "2") + " wrong-answer");
            assertThat(testCount()).isEqualTo(3);
        }
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aMissingKeyIsNamedLikeTheExistingKeys(String input, String key) throws IOException {
        writeThreeTests(input, key);
        write("set/flipbatch-problem.conf", "2138\n");
        Map<String, String> completeSet = files("set");
        Files.delete(path("set/" + key.replace("#", "2")));

        assertThat(Ran.command("key", path("set")).exit()).isZero();
        assertThat(files("set")).isEqualTo(completeSet);
    }

    @Test
    void aTextFileWithAKeyIsATestEvenIfItsNameHasNoNumber() throws IOException {
        writeTest("set/small.txt", "set/small.out", 2);
        writeTest("set/case_a.txt", "set/case_a.out", 3);
        writeTest("set/case_b.txt", "set/case_b.out", 4);
        write("set/small.out", "999\n");
        Files.delete(path("set/case_b.out"));

        assertThat(audit(path("set")).exit()).isEqualTo(1);
        assertThat(findings()).containsExactlyInAnyOrder("small.out wrong-answer", "case_b.txt missing-answer");
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        input,         expected key
        1.in.txt,      1.out.txt
        lamp.in1,      lamp.out1
        input.001,     output.001
        I.1,           O.1
        in/01.txt,     out/01.txt
        In/Input1.txt, Out/Output1.txt
        input/1.in,    input/1.out
        input.txt,     output.txt
        cases/01,      cases/01.a
        """)
    void aSetWithoutKeysGetsTheNamesThatJudgesUsuallyUse(String input, String key) throws IOException {
        write("set/" + input, input(2));
        Ran.command("key", path("set"), "--puzzle", "2138");

        assertThat(files("set")).containsOnlyKeys(input, key, "flipbatch-problem.conf");
    }

    @Test
    void eachKeyIsPairedWithTheInputWhoseNameIsMostSimilar() throws IOException {
        writeTest("set/in-range.in", "set/in-range.out", 2);
        writeTest("set/out-range.in", "set/out-range.out", 3);
        writeTest("set/I/1.in", "set/I/1.out", 4);
        writeTest("set/O/1.in", "set/O/1.out", 5);

        assertThat(new Layout(SetLocation.of(path("set")).open()).tests())
                .hasSize(4)
                .allSatisfy(test ->
                        assertThat(test.keys()).containsExactly(test.input().replace(".in", ".out")));
    }

    @Test
    void anOutFileBesideAnAnsFileIsNotAKey() throws IOException {
        writeTest("set/1.in", "set/1.ans", 2);
        write("set/1.out", "7\r\n");

        assertThat(audit(path("set"), "--fix").exit()).isZero();
        assertThat(findings()).isEmpty();
        assertThat(Ran.command("key", path("set"), "--puzzle", "2138", "--force")
                        .exit())
                .isZero();
        assertThat(read("set/1.out")).isEqualTo("7\r\n");
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        input,            key,               file that is not a test
        # Polygon's stress script, validator test and example
        tests/01,         tests/01.a,        stresses/001
        tests/01,         tests/01.a,        files/tests/validator-tests/01
        tests/01,         tests/01.a,        statements/english/example.01
        # Inputs that are invalid on purpose, and an extra file of a Kattis test
        data/secret/1.in, data/secret/1.ans, data/bad/x.in
        1.in,             1.out,             invalid/space.in
        data/secret/1.in, data/secret/1.ans, data/secret/1.files/map.in
        # An editor's backup
        1.in,             1.out,             1.in~
        # Templates for build tools
        1.in,             1.out,             Makefile.in
        1.in,             1.out,             config.h.in
        # Names that happen to contain a number or a word such as "out"
        1.in,             1.out,             notes/2024
        1.in,             1.out,             lights-out-1.txt
        case_1.txt,       case_1.out,        notes_2.txt
        1.in,             1.out,             sol/main1.cpp
        in/1.txt,         out/1.txt,         in/README.txt
        """)
    void aFileThatOnlyLooksLikeATestIsListedAndLeftUnchanged(String input, String key, String other)
            throws IOException {
        writeTest("set/" + input, "set/" + key, 2);
        write("set/" + other, "3 \r\n000\r\n010");
        Map<String, String> before = files("set");

        assertThat(audit(path("set"), "--fix").out()).contains("not audited: " + other + "\n");
        assertThat(findings()).isEmpty();
        assertThat(files("set")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "in/2.txt"})
    void keysAreFoundWhenOnlyTheFolderOfInputsIsNamed(String argument) throws IOException {
        writeThreeTests("in/#.txt", "ans/#.txt");
        write("set/ans/2.txt", "1\n");
        audit(path("set/" + argument));

        assertThat(findings()).containsExactly("ans/2.txt wrong-answer");
    }

    @Test
    void aKeyThatIsInNoSetOfACollectionFailsAStrictAudit() throws IOException {
        Ran.command("strengthen", path("judge/14939"));
        writeTest("judge/other/lamp.case", "judge/other/lamp.out", 2);

        assertThat(audit(path("judge"), "--strict").exit()).isEqualTo(1);
        assertThat(findings()).containsExactly("other/lamp.out not-audited");
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        input,     its key,  another valid input
        1.in,      1.out,    1.old
        1.in,      1.out,    1.inp
        lamp.case, lamp.out, lamp.old
        """)
    void aFileNamedOnTheCommandLineNeverReplacesTheKeyOfAnotherInput(String input, String key, String other)
            throws IOException {
        writeTest("set/" + input, "set/" + key, 2);
        write("set/" + other, "3\n000\n010\n");

        Ran ran = Ran.command("key", path("set/" + input), path("set/" + other), "--puzzle", "2138", "--force");

        assertThat(read("set/" + key)).isEqualTo("0\n");
        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).contains(other, key + " may be the key of " + input);
    }

    @Test
    void aFileNamedOnTheCommandLineIsAnInputUnlessItIsAKey() throws IOException {
        writeTest("set/lamp.case", "set/lamp.out", 2);

        assertThat(audit(path("set/lamp.case")).out()).contains("Passed", "in 1 test");
        assertThat(audit(path("set/lamp.out")).err()).contains("is a key");
    }
}
