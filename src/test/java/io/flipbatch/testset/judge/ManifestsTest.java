package io.flipbatch.testset.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.testset.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case follows the advice to the letter, and then holds the set to the judge's rule, restated from its source. */
class ManifestsTest extends Sets {
    private static final String POLYGON = """
            <problem><judging><testset name="tests">
              <test-count>3</test-count>
              <input-path-pattern>tests/%02d</input-path-pattern>
              <answer-path-pattern>tests/%02d.a</answer-path-pattern>
              <tests><test method="manual"/><test method="generated"/><test method="generated"/></tests>
            </testset></judging>
            <assets><checker><testset><test-count>9</test-count></testset></checker></assets></problem>
            """;

    /** Strengthens a set whose manifest then falls short, and returns the advice. */
    private String advice(String start) throws IOException {
        Ran ran = Ran.command("strengthen", path(start), smallProblem(), "--quiet");
        assertThat(ran.exit()).isEqualTo(1);
        return ran.out();
    }

    private long count(String pattern) throws IOException {
        return files("set").keySet().stream()
                .filter(name -> name.matches(pattern))
                .count();
    }

    private static String lines(String advice, String start) {
        return advice.lines().filter(line -> line.strip().startsWith(start)).collect(joining("\n", "", "\n"));
    }

    private void assertAllAreUsed() throws IOException {
        assertThat(Ran.command("strengthen", path("set"), smallProblem(), "--quiet"))
                .isEqualTo(new Ran(0, "", ""));
        assertThat(audit(path("set"), "--strict", smallProblem()).exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"set", "set/tests"})
    void polygonCountsItsTestsAndSomeAreYetToBeGenerated(String start) throws IOException {
        writeTest("set/tests/01", "set/tests/01.a", 2);
        write("set/problem.xml", POLYGON);
        String advice = advice(start);
        long total = count("tests/\\d+") + 2;

        assertThat(files("set")).containsKey("tests/04").doesNotContainKeys("tests/02", "tests/03");
        assertThat(advice)
                .contains("<test-count>" + total + "</test-count>", total - 3 + " times")
                .doesNotContain("Rename");
        assertThat(advice(start)).isEqualTo(advice);
        write("set/problem.xml", POLYGON.replace(">3<", ">" + total + "<"));
        assertAllAreUsed();
    }

    @ParameterizedTest
    @ValueSource(strings = {"set", "set/input"})
    void cmsReadsAsManyAsItsCountSaysFromZero(String start) throws IOException {
        writeTest("set/input/input0.txt", "set/output/output0.txt", 2);
        write("set/task.yaml", "name: lamp\nn_input: 1\n");
        String advice = advice(start);
        long total = count("input/.*");

        assertThat(advice).contains("n_input: " + total + "\n");
        assertThat(files("set")).containsKey("output/output" + (total - 1) + ".txt");
        write("set/task.yaml", "n_input: " + total + "\n");
        assertAllAreUsed();
    }

    @Test
    void cmsCountsTheLinesOfGenWhereThereIsOne() throws IOException {
        writeTest("set/input/input0.txt", "set/output/output0.txt", 2);
        write("set/task.yaml", "name: lamp\n");
        String gen = "# a comment\n#ST: 100\n\n2 1 # the sample\n";
        write("set/gen/GEN", gen);

        write("set/gen/GEN", gen + lines(advice("set"), "#COPY: gen/"));
        assertAllAreUsed();
    }

    @Test
    void libraryCheckerMakesItsInputsAfreshFromGen() throws IOException {
        writeTest("set/in/example_00.in", "set/out/example_00.out", 2);
        write("set/gen/example_00.in", input(2));
        write("set/info.toml", "title = 'Lamp'\n[[tests]]\n name = \"example.in\"\n number = 1\n");
        String advice = advice("set");

        assertThat(advice).contains("as gen/added_00.in\n", "name = \"added.in\"", "number = " + (count("in/.*") - 1));
        assertThat(lines(advice, "in/").lines()).hasSize((int) count("in/.*") - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        config.yaml @ cases:;    - {input: 1.in, output: 1.out};
        config.yml  @ subtasks:;- score: 100;  cases:;    - input: 1.in;      output: 1.out;
        init.yml    @ archive: lamp.zip;test_cases:;    - batched:;      - {in: 1.in, out: 1.out};
        """)
    void hydroAndDmojUseOnlyWhatTheyList(String file, String lines) throws IOException {
        writeTest("set/1.in", "set/1.out", 2);
        write("set/" + file, lines.replace(';', '\n'));

        write("set/" + file, read("set/" + file) + lines(advice("set"), "- {"));
        assertAllAreUsed();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        config.yaml  @ time: 1s          @ 1.in big.in n4-dark.in 3-x.in          @ big.in n4-dark.in
        config.ini   @ 1;1.in|1.out|1|10 @ 1.in 2.in                              @ 2.in
        init.yml     @ archive: a.zip    @ 1.in big.in mod1-first.in 2.1.in a2.in @ big.in mod1-first.in
        problem.yaml @ name: Lamp        @ data/secret/1.in data/more/2.in        @ data/more/2.in
        config.yaml  @ colour: blue      @ 1.in big.in                            @
        """)
    void anAuditNamesTheTestsThatTheJudgeWillNotSee(String file, String text, String inputs, String unseen)
            throws IOException {
        int n = 2;
        for (String input : inputs.split(" ")) {
            writeTest("set/" + input, "set/" + input.replace(".in", input.startsWith("data") ? ".ans" : ".out"), n++);
        }
        write("set/" + file, text.replace(';', '\n'));
        List<String> expected = Stream.ofNullable(unseen)
                .flatMap(names -> Stream.of(names.split(" ")))
                .map(name -> name + " unused-test")
                .toList();

        for (Path tests : List.of(path("set"), zip("set.zip", files("set"), UTF_8))) {
            assertThat(audit(tests, smallProblem()).exit()).isZero();
            assertThat(findings()).isEqualTo(expected);
        }
    }

    @Test
    void dmojsManifestStandsBesideItsArchive() throws IOException {
        writeTest("set/1.in", "set/1.out", 2);
        writeTest("set/2.in", "set/2.out", 3);
        write("init.yml", "archive: set.zip\ntest_cases:\n- {in: 1.in, out: 1.out}\n");
        audit(zip("set.zip", files("set"), UTF_8));

        assertThat(findings()).containsExactly("2.in unused-test");
    }

    @ParameterizedTest
    @CsvSource({"problem.xml, <problem>", "task.yaml, n_input: many", "info.toml, [[tests", "init.yml, a: [b"})
    void aManifestThatCannotBeReadIsSaid(String file, String text) throws IOException {
        writeTest("set/1.in", "set/1.out", 2);
        write("set/" + file, text);

        write("set/tools/" + file, text);

        assertThat(advice("set")).contains(file + " cannot be read").doesNotContain("tools");
    }
}
