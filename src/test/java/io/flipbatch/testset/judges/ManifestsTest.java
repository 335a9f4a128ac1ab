package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.testset.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests how {@code audit} and {@code strengthen} read the judges' configuration files (manifests). The judges' rules
 * are restated from the judges' source code. Where flipbatch prints exact advice, the test follows that advice and
 * checks that the judge would then run every test.
 */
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

    /**
     * Runs {@code strengthen} on a set whose manifest will not list the added tests, and returns the advice that it
     * prints.
     */
    private String advice(String argument) throws IOException {
        Ran ran = Ran.command("strengthen", path(argument), smallProblem(), "--quiet");
        assertThat(ran.exit()).isEqualTo(1);
        return ran.out();
    }

    private long countFiles(String pattern) throws IOException {
        return files("set").keySet().stream()
                .filter(name -> name.matches(pattern))
                .count();
    }

    private static String linesStartingWith(String advice, String prefix) {
        return advice.lines().filter(line -> line.strip().startsWith(prefix)).collect(joining("\n", "", "\n"));
    }

    private void assertJudgeRunsEveryTest() throws IOException {
        assertThat(Ran.command("strengthen", path("set"), smallProblem(), "--quiet"))
                .isEqualTo(new Ran(0, "", ""));
        assertThat(audit(path("set"), "--strict", smallProblem()).exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"set", "set/tests"})
    void newPolygonTestsAreNumberedAfterTheTestsThatAreNotGeneratedYet(String argument) throws IOException {
        writeTest("set/tests/01", "set/tests/01.a", 2);
        write("set/problem.xml", POLYGON);
        String advice = advice(argument);
        long total = countFiles("tests/\\d+") + 2;

        assertThat(files("set")).containsKey("tests/04").doesNotContainKeys("tests/02", "tests/03");
        assertThat(advice)
                .contains("<test-count>" + total + "</test-count>", total - 3 + " times")
                .doesNotContain("Rename");
        assertThat(advice(argument)).isEqualTo(advice);
        write("set/problem.xml", POLYGON.replace(">3<", ">" + total + "<"));
        assertJudgeRunsEveryTest();
    }

    @ParameterizedTest
    @ValueSource(strings = {"set", "set/input"})
    void cmsNumbersItsTestsFromZeroAndNeedsTheNewCount(String argument) throws IOException {
        writeTest("set/input/input0.txt", "set/output/output0.txt", 2);
        write("set/task.yaml", "name: lamp\nn_input: 1\n");
        String advice = advice(argument);
        long total = countFiles("input/.*");

        assertThat(advice).contains("n_input: " + total + "\n");
        assertThat(files("set")).containsKey("output/output" + (total - 1) + ".txt");
        write("set/task.yaml", "n_input: " + total + "\n");
        assertJudgeRunsEveryTest();
    }

    @Test
    void cmsCountsTheLinesOfItsGenFileIfThatExists() throws IOException {
        writeTest("set/input/input0.txt", "set/output/output0.txt", 2);
        write("set/task.yaml", "name: lamp\n");
        String gen = "# a comment\n\n2 1 # the sample\n";
        write("set/gen/GEN", gen);

        write("set/gen/GEN", gen + linesStartingWith(advice("set"), "#COPY: gen/"));
        assertJudgeRunsEveryTest();
    }

    @Test
    void libraryCheckerNeedsNewInputsToBeCopiedIntoGen() throws IOException {
        writeTest("set/in/example_00.in", "set/out/example_00.out", 2);
        write("set/gen/example_00.in", input(2));
        write("set/info.toml", "title = 'Lamp'\n[[tests]]\n name = \"example.in\"\n number = 1\n");
        String advice = advice("set");

        assertThat(advice)
                .contains("as gen/added_00.in\n", "name = \"added.in\"", "number = " + (countFiles("in/.*") - 1));
        assertThat(linesStartingWith(advice, "in/").lines()).hasSize((int) countFiles("in/.*") - 1);
    }

    /** Writes a manifest, and two tests with the file names that the manifest's judge uses. */
    private void writeSet(String file, String text) throws IOException {
        for (int n = 1; n <= 2; n++) {
            switch (file) {
                case "task.yaml" ->
                    writeTest("set/input/input" + (n - 1) + ".txt", "set/output/output" + (n - 1) + ".txt", n + 1);
                case "problem.xml" -> writeTest("set/tests/0" + n, "set/tests/0" + n + ".a", n + 1);
                case "info.toml" -> writeTest("set/in/a_0" + (n - 1) + ".in", "set/out/a_0" + (n - 1) + ".out", n + 1);
                default -> writeTest("set/" + n + ".in", "set/" + n + ".out", n + 1);
            }
        }
        write("set/" + file, text);
    }

    @Test
    void hydroRunsOnlyTheListedTests() throws IOException {
        writeSet("config.yaml", """
                cases:
                - {input: 1.in, output: 1.out}
                - {input: 2.in, output: 2.out}
                """);
        assertThat(advice("set")).contains("will not see 3.in and", "Add each to the cases");

        write(
                "set/config.yaml",
                LongStream.rangeClosed(1, countFiles(".*\\.in"))
                        .mapToObj(n -> "- {input: " + n + ".in, output: " + n + ".out}\n")
                        .collect(joining("", "cases:\n", "")));
        assertJudgeRunsEveryTest();
    }

    static Stream<Arguments> scoredManifests() {
        return Stream.of(
                argumentSet("DMOJ, points for each test", "init.yml", """
                        archive: a.zip
                        test_cases: {case_points: [40, 60]}
                        """),
                argumentSet("DMOJ, points for a batch", "init.yml", """
                        test_cases:
                        - points: 9
                          batched: [{in: 1.in, out: 1.out}, {in: 2.in, out: 2.out}]
                        """),
                argumentSet(
                        "Hydro, subtasks with scores",
                        "config.yaml",
                        "subtasks: [{id: 1, score: 30}, {id: 2, score: 70}]"),
                argumentSet("Hydro, a subtask that lists its tests", "config.yml", """
                        subtasks:
                        - cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]
                        """),
                argumentSet("Hydro, the same score for every test", "config.yaml", "score: 50\ntime: 1s"),
                argumentSet("Hydro's older format", "config.ini", "2\n1.in|1.out|1|50\n2.in|2.out|1|50"),
                argumentSet("CMS, groups with scores", "task.yaml", """
                        n_input: 2
                        score_type: GroupMin
                        score_type_parameters: [[30, 1], [70, 1]]
                        """),
                argumentSet("Polygon, points for a test", "problem.xml", """
                        <p><judging><testset><tests><test points="5"/><test/></tests></testset></judging></p>
                        """));
    }

    @ParameterizedTest
    @MethodSource("scoredManifests")
    void theUserIsAskedToAssignPointsOrSubtasksToNewTests(String file, String text) throws IOException {
        writeSet(file, text);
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

    /** Returns manifests for a set that has tests 1 and 2, each with the expected finding code, or null for none. */
    static Stream<Arguments> hydroManifestsForTwoTests() {
        return Stream.of(
                argumentSet(
                        "Hydro lists a third test",
                        "config.yaml",
                        "cases: [{input: 1.in, output: 1.out}, {input: 2.in}, {input: 3.in}]",
                        "missing-test"),
                argumentSet(
                        "Hydro lists another test's key",
                        "config.yaml",
                        "cases: [{input: 1.in, output: 2.out}, {input: 2.in, output: 2.out}]",
                        "mispaired"),
                argumentSet(
                        "Hydro lists a key that does not exist",
                        "config.yaml",
                        "cases: [{input: 1.in, output: 1.ans}, {input: 2.in, output: 2.out}]",
                        "mispaired"),
                argumentSet(
                        "Hydro may list ./ paths and /dev/null",
                        "config.yaml",
                        "cases: [{input: ./1.in, output: ./1.out}, {input: 2.in}, {input: /dev/null}]",
                        null),
                argumentSet(
                        "Hydro's older format lists another test's key",
                        "config.ini",
                        "2\n1.in|1.out|1|50\n2.in|1.out|1|50",
                        "mispaired"),
                argumentSet(
                        "Hydro's older format lists a third test",
                        "config.ini",
                        "3\n1.in|1.out|1|50\n2.in|2.out|1|50\n3.in|3.out|1|0",
                        "missing-test"));
    }

    /** Returns the same kind of cases as {@link #hydroManifestsForTwoTests}, for the other judges. */
    static Stream<Arguments> otherManifestsForTwoTests() {
        return Stream.of(
                argumentSet(
                        "DMOJ lists a third test in a batch",
                        "init.yml",
                        "test_cases: [{batched: [{in: 1.in}, {in: 2.in}, {in: 3.in}]}]",
                        "missing-test"),
                argumentSet(
                        "DMOJ lists another test's key",
                        "init.yml",
                        "test_cases: [{in: 1.in, out: 1.out}, {in: 2.in, out: 1.out}]",
                        "mispaired"),
                argumentSet(
                        "DMOJ may generate the third test",
                        "init.yml",
                        "test_cases: [{in: 1.in}, {in: 2.in}, {generator_args: [7]}]",
                        null),
                argumentSet("CMS counts four tests", "task.yaml", "n_input: 4", "missing-test"),
                argumentSet(
                        "Library Checker counts three stored tests",
                        "info.toml",
                        "[[tests]]\nname = \"a.in\"\nnumber = 3",
                        "missing-test"),
                argumentSet(
                        "Library Checker may generate the third test",
                        "info.toml",
                        "[[tests]]\nname = \"a.cpp\"\nnumber = 3",
                        null),
                argumentSet(
                        "Polygon counts three tests",
                        "problem.xml",
                        "<p><judging><testset><test-count>3</test-count></testset></judging></p>",
                        "missing-test"));
    }

    @ParameterizedTest
    @MethodSource({"hydroManifestsForTwoTests", "otherManifestsForTwoTests"})
    void aListedTestThatIsMissingOrHasTheWrongKeyIsAnError(String file, String text, String code) throws IOException {
        writeSet(file, text);

        for (Path tests : List.of(path("set"), zip("set.zip", files("set"), UTF_8))) {
            assertThat(audit(tests, smallProblem()).exit()).isEqualTo(code == null ? 0 : 1);
            assertThat(findings()).isEqualTo(code == null ? List.of() : List.of(file + " " + code));
        }
    }

    static Stream<Arguments> testsInSubfolders() {
        return Stream.of(
                argumentSet(
                        "DMOJ's archive was unpacked into a folder",
                        "init.yml",
                        "archive: a.zip\ntest_cases: [{in: 1.in, out: 1.out}]",
                        "a/1.in",
                        "a/1.out"),
                argumentSet(
                        "Hydro's older format uses input/ and output/",
                        "config.ini",
                        "1\n1.in|1.out|1|100",
                        "input/1.in",
                        "output/1.out"));
    }

    @ParameterizedTest
    @MethodSource("testsInSubfolders")
    void aListedTestMayBeInASubfolder(String file, String text, String input, String key) throws IOException {
        writeTest("set/" + input, "set/" + key, 2);
        write("set/" + file, text);

        assertThat(audit(path("set"), smallProblem()).exit()).isZero();
        assertThat(findings()).isEmpty();
    }

    /** Returns a manifest's name and text, the inputs of the set, and the inputs that the judge would skip. */
    static Stream<Arguments> setsWithSkippedTests() {
        return Stream.of(
                argumentSet(
                        "Hydro needs a number at the start or the end of a name",
                        "config.yaml",
                        "time: 1s",
                        List.of("1.in", "big.in", "n4-dark.in", "3-x.in"),
                        List.of("big.in", "n4-dark.in")),
                argumentSet(
                        "Hydro's older format runs only the listed tests",
                        "config.ini",
                        "1\n1.in|1.out|1|10",
                        List.of("1.in", "2.in"),
                        List.of("2.in")),
                argumentSet(
                        "DMOJ needs a different number in each name",
                        "init.yml",
                        "archive: a.zip",
                        List.of("1.in", "big.in", "mod1-first.in", "2.1.in", "a2.in"),
                        List.of("big.in", "mod1-first.in")),
                argumentSet(
                        "Kattis ignores other folders in data/",
                        "problem.yaml",
                        "name: Lamp",
                        List.of("data/secret/1.in", "data/more/2.in"),
                        List.of("data/more/2.in")),
                argumentSet(
                        "another tool's config.yaml is ignored",
                        "config.yaml",
                        "colour: blue",
                        List.of("1.in", "big.in"),
                        List.of()));
    }

    @ParameterizedTest
    @MethodSource("setsWithSkippedTests")
    void anAuditNamesTheTestsThatTheJudgeWouldSkip(String file, String text, List<String> inputs, List<String> skipped)
            throws IOException {
        int n = 2;
        for (String input : inputs) {
            writeTest("set/" + input, "set/" + input.replace(".in", input.startsWith("data") ? ".ans" : ".out"), n++);
        }
        write("set/" + file, text);
        List<String> expected =
                skipped.stream().map(name -> name + " unused-test").toList();

        for (Path tests : List.of(path("set"), zip("set.zip", files("set"), UTF_8))) {
            assertThat(audit(tests, smallProblem()).exit()).isZero();
            assertThat(findings()).isEqualTo(expected);
        }
    }

    @Test
    void dmojsManifestIsFoundBesideItsArchive() throws IOException {
        writeTest("set/1.in", "set/1.out", 2);
        writeTest("set/2.in", "set/2.out", 3);
        write("init.yml", "archive: set.zip\ntest_cases:\n- {in: 1.in, out: 1.out}\n- {in: 3.in, out: 3.out}\n");
        audit(zip("set.zip", files("set"), UTF_8));

        assertThat(findings()).containsExactly("2.in unused-test", "../init.yml missing-test");
    }

    @ParameterizedTest
    @CsvSource({"problem.xml, <problem>", "task.yaml, n_input: many", "info.toml, [[tests", "init.yml, a: [b"})
    void anUnreadableManifestIsReported(String file, String text) throws IOException {
        writeTest("set/1.in", "set/1.out", 2);
        write("set/" + file, text);

        write("set/tools/" + file, text);

        assertThat(advice("set")).contains(file + " cannot be read").doesNotContain("tools");
    }
}
