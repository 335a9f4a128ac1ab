package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how commands learn which problem a test set is for. */
class SetProblemTest extends Workspace {
    private static final Path LAMPS = Path.of("docs/example/lamps.conf");

    /** One press solves this input of the lamps problem. It is also valid for problem 1505, where the answer is 5. */
    private static final String LAMPS_INPUT = "3 4\n**.*\n*...\n*...\n";

    private static final String LAMPS_KEY = "1\n1 1\n";
    private static final String BULBS_INPUT = "3\n000\n010\n";

    @ParameterizedTest
    @ValueSource(strings = {"key", "strengthen", "validators"})
    void noFileIsWrittenIfTheProblemIsUnknown(String command) throws IOException {
        write("set/1.in", LAMPS_INPUT);
        Ran ran = Ran.command(command, path("set"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("--puzzle", "1505");
        assertThat(files("set")).containsOnlyKeys("1.in");
    }

    @Test
    void noAnswerIsPrintedIfTheProblemIsUnknown() {
        Ran ran = Ran.piped(LAMPS_INPUT, "key", "-");

        assertThat(ran).extracting(Ran::exit, Ran::out).containsExactly(2, "");
        assertThat(ran.err()).contains("1505");
    }

    @Test
    void thePuzzleOptionIsRememberedForLaterRuns() throws IOException {
        write("set/1.in", LAMPS_INPUT);
        Ran.command("key", path("set"), "--puzzle", LAMPS);
        write("set/2.in", LAMPS_INPUT);

        assertThat(Ran.command("key", path("set")).out()).isEqualTo("2 keys: 1 written, 1 right already.\n");
        assertThat(files("set"))
                .containsEntry("2.out", LAMPS_KEY)
                .containsEntry("flipbatch-problem.conf", Files.readString(LAMPS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1505/flipbatch-problem.conf", "1505/input_validators/flipbatch/problem.conf"})
    void aProblemFileOverridesTheFolderNameInEveryPartOfAKattisPackage(String file) throws IOException {
        write(file, Files.readString(LAMPS));
        write("1505/problem.yaml", "name: Lamps\n");
        int number = 0;
        for (String part : new String[] {"1505", "1505/data", "1505/data/secret", "1505/data/secret/4.in"}) {
            write("1505/data/secret/" + ++number + ".in", LAMPS_INPUT);

            assertThat(Ran.command("key", path(part)).exit()).isZero();
            assertThat(read("1505/data/secret/" + number + ".ans")).isEqualTo(LAMPS_KEY);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "wrapper/"})
    void aZipHasItsProblemFileAtTheTop(String top) throws IOException {
        Map<String, String> entries =
                Map.of(top + "1.in", LAMPS_INPUT, top + "flipbatch-problem.conf", Files.readString(LAMPS));
        Ran.command("key", zip("1505.zip", entries, UTF_8), "-o", path("keys"));

        assertThat(files("keys")).isEqualTo(Map.of(top + "1.out", LAMPS_KEY));
    }

    @Test
    void onlyTheExactNameOfAShippedProblemIdentifiesAFolder() throws IOException {
        for (String name : new String[] {"2138", "bulbs", "2138-old"}) {
            write(name + "/1.in", BULBS_INPUT);

            assertThat(Ran.command("key", path(name)).exit()).isEqualTo(name.equals("2138") ? 0 : 2);
        }
        assertThat(files("2138")).isEqualTo(Map.of("1.in", BULBS_INPUT, "1.out", "3\n"));
    }

    @Test
    void aDifferentProblemIsRefusedForWritingEvenWithForceButAllowedForAuditing() throws IOException {
        write("set/1.in", LAMPS_INPUT);
        Ran.command("key", path("set"), "--puzzle", LAMPS);
        Map<String, String> before = files("set");

        assertThat(Ran.command("key", path("set"), "--puzzle", "1505", "--force")
                        .exit())
                .isEqualTo(2);
        assertThat(Ran.command("strengthen", path("set"), "--puzzle", "1505").exit())
                .isEqualTo(2);
        assertThat(files("set")).isEqualTo(before);
        assertThat(Ran.command("audit", path("set"), "--puzzle", "1505", "-o", path("report"))
                        .out())
                .contains("wrong-answer", "of problem 1505");
    }

    @Test
    void anEditedVersionOfTheProblemUpdatesTheFile() throws IOException {
        write("set/1.in", BULBS_INPUT);
        Ran.command("key", path("set"), "--puzzle", "2138");
        assertThat(read("set/flipbatch-problem.conf")).isEqualTo("2138\n");

        String edited = Ran.command("problems", "2138").out().replace("100000", "50");
        Ran.command("key", path("set"), "--puzzle", write("edited.conf", edited));
        assertThat(read("set/flipbatch-problem.conf")).isEqualTo(edited);
    }

    @Test
    void aProblemThatFitsNoInputIsNotRecorded() throws IOException {
        write("set/1.in", BULBS_INPUT);
        Ran.command("key", path("set"), "--puzzle", "14939");

        assertThat(files("set")).containsOnlyKeys("1.in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2139\n", "name = mine\n"})
    void aFaultyProblemFileIsNamedAndNeverBypassed(String content) throws IOException {
        write("2138/1.in", BULBS_INPUT);
        write("2138/flipbatch-problem.conf", content);
        Ran ran = Ran.command("key", path("2138"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("flipbatch-problem.conf:");
    }

    @Test
    void anAuditSaysEverywhereThatItInferredTheProblem() throws IOException {
        write("set/1.in", BULBS_INPUT);
        write("set/1.out", "3\n");
        String note = "Problem 2138 was inferred";

        assertThat(Ran.command("audit", path("set"), "-o", path("report")).out())
                .contains(note, "--puzzle PROBLEM");
        assertThat(read("report/audit.html")).contains(note);
        assertThat(read("report/audit.xml")).contains(note);
        assertThat(json("report/audit.json").get("inferred")).hasToString("[\".\"]");
    }
}
