package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.testset.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The judges' rules are restated from their source. Where there is exact advice, a case follows it to the letter. */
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
        String gen = "# a comment\n\n2 1 # the sample\n";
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

    /** Writes tests 1 and 2 of a set, under the names that this manifest's judge gives them, and the manifest. */
    private void writeSet(String file, String lines) throws IOException {
        for (int n = 1; n <= 2; n++) {
            switch (file) {
                case "task.yaml" ->
                    writeTest("set/input/input" + (n - 1) + ".txt", "set/output/output" + (n - 1) + ".txt", n + 1);
                case "problem.xml" -> writeTest("set/tests/0" + n, "set/tests/0" + n + ".a", n + 1);
                case "info.toml" -> writeTest("set/in/a_0" + (n - 1) + ".in", "set/out/a_0" + (n - 1) + ".out", n + 1);
                default -> writeTest("set/" + n + ".in", "set/" + n + ".out", n + 1);
            }
        }
        write("set/" + file, lines.replace(';', '\n'));
    }

    @Test
    void hydroUsesOnlyWhatItLists() throws IOException {
        writeSet("config.yaml", "cases:;- {input: 1.in, output: 1.out};- {input: 2.in, output: 2.out};");
        assertThat(advice("set")).contains("will not see 3.in and", "Add each to the cases");

        write(
                "set/config.yaml",
                LongStream.rangeClosed(1, count(".*\\.in"))
                        .mapToObj(n -> "- {input: " + n + ".in, output: " + n + ".out}\n")
                        .collect(joining("", "cases:\n", "")));
        assertAllAreUsed();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        init.yml    @ archive: a.zip;test_cases: {case_points: [40, 60]}
        init.yml    @ test_cases:;- points: 9;  batched: [{in: 1.in, out: 1.out}, {in: 2.in, out: 2.out}]
        config.yaml @ subtasks: [{id: 1, score: 30}, {id: 2, score: 70}]
        config.yml  @ subtasks:;- cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]
        config.yaml @ score: 50;time: 1s
        config.ini  @ 2;1.in|1.out|1|50;2.in|2.out|1|50
        task.yaml   @ n_input: 2;score_type: GroupMin;score_type_parameters: [[30, 1], [70, 1]]
        problem.xml @ <p><judging><testset><tests><test points="5"/><test/></tests></testset></judging></p>
        """)
    void amongPointsOrSubtasksOnlyTheSetterCanPlaceANewTest(String file, String lines) throws IOException {
        writeSet(file, lines);
        audit(path("set"), smallProblem());
        assertThat(findings()).isEmpty();

        assertThat(advice("set"))
                .contains(file + " gives points or subtasks, so new tests need a place in it")
                .hasLineCount(2);
    }

    @Test
    void cmsMayHaveItsSubtasksInGen() throws IOException {
        writeSet("task.yaml", "name: lamp");
        write("set/gen/GEN", "#ST: 30\n2\n#ST: 70\n3\n");

        assertThat(advice("set")).contains("need a place in it").doesNotContain("#COPY");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        config.yaml @ cases: [{input: 1.in, output: 1.out}, {input: 2.in}, {input: 3.in}]     @ missing-test
        config.yaml @ cases: [{input: 1.in, output: 2.out}, {input: 2.in, output: 2.out}]     @ mispaired
        config.yaml @ cases: [{input: 1.in, output: 1.ans}, {input: 2.in, output: 2.out}]     @ mispaired
        config.yaml @ cases: [{input: ./1.in, output: ./1.out}, {input: 2.in}, {input: /dev/null}] @
        config.ini  @ 2;1.in|1.out|1|50;2.in|1.out|1|50                                       @ mispaired
        config.ini  @ 3;1.in|1.out|1|50;2.in|2.out|1|50;3.in|3.out|1|0                        @ missing-test
        init.yml    @ test_cases: [{batched: [{in: 1.in}, {in: 2.in}, {in: 3.in}]}]           @ missing-test
        init.yml    @ test_cases: [{in: 1.in, out: 1.out}, {in: 2.in, out: 1.out}]            @ mispaired
        init.yml    @ test_cases: [{in: 1.in}, {in: 2.in}, {generator_args: [7]}]             @
        task.yaml   @ n_input: 4                                                              @ missing-test
        info.toml   @ [[tests]];name = "a.in";number = 3                                      @ missing-test
        info.toml   @ [[tests]];name = "a.cpp";number = 3                                     @
        problem.xml @ <p><judging><testset><test-count>3</test-count></testset></judging></p> @ missing-test
        """)
    void aListedTestThatIsMissingOrHasAnothersKeyIsAnError(String file, String lines, String code) throws IOException {
        writeSet(file, lines);

        for (Path tests : List.of(path("set"), zip("set.zip", files("set"), UTF_8))) {
            assertThat(audit(tests, smallProblem()).exit()).isEqualTo(code == null ? 0 : 1);
            assertThat(findings()).isEqualTo(code == null ? List.of() : List.of(file + " " + code));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        init.yml   @ archive: a.zip;test_cases: [{in: 1.in, out: 1.out}] @ a/1.in     @ a/1.out
        config.ini @ 1;1.in|1.out|1|100                                  @ input/1.in @ output/1.out
        """)
    void aListedTestMayLieInAFolder(String file, String lines, String input, String key) throws IOException {
        writeTest("set/" + input, "set/" + key, 2);
        write("set/" + file, lines.replace(';', '\n'));

        assertThat(audit(path("set"), smallProblem()).exit()).isZero();
        assertThat(findings()).isEmpty();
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
        write("init.yml", "archive: set.zip\ntest_cases:\n- {in: 1.in, out: 1.out}\n- {in: 3.in, out: 3.out}\n");
        audit(zip("set.zip", files("set"), UTF_8));

        assertThat(findings()).containsExactly("2.in unused-test", "../init.yml missing-test");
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
