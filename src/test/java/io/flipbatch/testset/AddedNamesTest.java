package io.flipbatch.testset;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the names of the files that {@code strengthen} adds to a test set. The judges' rules in this class are restated
 * from the judges' source code, and share no code with flipbatch.
 */
class AddedNamesTest extends Sets {
    private Ran strengthen() throws IOException {
        return Ran.command("strengthen", path("set"), smallProblem());
    }

    /** Runs {@code strengthen}, and returns the names of the inputs and keys that it added. */
    private List<String> added() throws IOException {
        Set<String> before = Files.exists(path("set")) ? files("set").keySet() : Set.of();
        assertThat(strengthen().exit()).isZero();
        return files("set").keySet().stream()
                .filter(name -> !before.contains(name) && !name.equals("flipbatch-problem.conf"))
                .toList();
    }

    /**
     * Asserts that the judge Hydro accepts an input's name, and returns the test number in it. Hydro expects letters,
     * dots and dashes, followed by one number. It would read a second number as a subtask.
     */
    private static int hydroCase(String input) {
        assertThat(input).matches("[A-Za-z._-]*\\d+\\.in");
        return Integer.parseInt(input.replaceAll("\\D", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1 2", "sample-1 random-7"})
    void everyAddedTestHasAUniqueNumberThatHydroAndDmojRecognise(String stems) throws IOException {
        List<String> existingStems = stems.isEmpty() ? List.of() : List.of(stems.split(" "));
        for (String stem : existingStems) {
            writeTest("set/" + stem + ".in", "set/" + stem + ".out", 2 + existingStems.indexOf(stem));
        }
        List<String> added = added();
        int highest = existingStems.stream()
                .mapToInt(stem -> hydroCase(stem + ".in"))
                .max()
                .orElse(0);

        assertThat(added.stream()
                        .filter(name -> name.endsWith(".in"))
                        .map(AddedNamesTest::hydroCase)
                        .sorted())
                .containsExactlyElementsOf(IntStream.rangeClosed(highest + 1, highest + added.size() / 2)
                        .boxed()
                        .toList());
        // DMOJ takes a name that starts with "in" for an input, and one that starts with "out" for a key.
        assertThat(added).isNotEmpty().noneMatch(name -> name.startsWith("in") || name.startsWith("out"));
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        existing input, existing key,    next input,    next key
        09.in,          09.ans,          10.in,         10.ans
        lamp.in1,       lamp.ou1,        lamp.in2,      lamp.ou2
        I.1,            O.1,             I.2,           O.2
        input.001,      output.001,      input.002,     output.002
        in/01.txt,      out/01.txt,      in/02.txt,     out/02.txt
        1/input.txt,    1/output.txt,    2/input.txt,   2/output.txt
        2-1.in,         2-1.out,         2-2.in,        2-2.out
        2138/tests/01,  2138/tests/01.a, 2138/tests/02, 2138/tests/02.a
        """)
    void addedTestsContinueTheExistingNumbering(String input, String key, String nextInput, String nextKey)
            throws IOException {
        writeTest("set/" + input, "set/" + key, 2);

        assertThat(added()).contains(nextInput, nextKey);
        assertThat(audit(path("set"), "--strict", smallProblem()).exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        purpose,   in the file name
        n16-best,  n-sixteen-best
        in-order,  with-in-order
        79x100000, seventy-nine-x-one-hundred-thousand
        """)
    void aPurposeIsWrittenWithoutDigits(String purpose, String name) {
        assertThat(PurposeName.of(purpose)).isEqualTo(name);
    }

    @Test
    void newKattisTestsDoNotJoinAnExistingGroup() throws IOException {
        writeTest("set/data/sample/1.in", "set/data/sample/1.ans", 2);
        writeTest("set/data/secret/small/1.in", "set/data/secret/small/1.ans", 3);
        write("set/data/secret/small/testdata.yaml", "input_validator_flags: --max-n 10\n");

        assertThat(Ran.command("strengthen", path("set/data/secret/small"), smallProblem())
                        .err())
                .contains("name the whole package");
        assertThat(added()).isNotEmpty().allMatch(name -> name.matches("data/secret/z-added/\\D+\\d+\\.(in|ans)"));
    }

    @Test
    void validatorFilesAreNotTestsEvenInAPackageWithoutTests() throws IOException {
        write("set/problem.yaml", "validation: custom\n");
        write("set/input_validators/flipbatch/run", "#!/bin/sh\n");
        write("set/output_validators/flipbatch/run", "#!/bin/sh\n");

        assertThat(Ran.command("key", path("set")).err()).contains("no tests found");
        assertThat(added()).isNotEmpty().allMatch(name -> name.startsWith("data/secret/"));
    }

    @Test
    void theCommandThatAnAuditSuggestsWorksForACustomProblem() throws IOException {
        writeTest("set/1.in", "set/1.out", 2);
        String output = audit(path("set"), smallProblem()).out();
        String command = output.replaceFirst("(?s).*tests, run: flipbatch ([^\n]*).*", "$1");

        assertThat(Ran.command((Object[]) command.split(" ")).exit()).isZero();
        assertThat(audit(path("set"), "--strict", smallProblem()).exit()).isZero();
    }

    @Test
    void noTestsAreAddedForAnUnknownProblemOrToInputsOfAnotherFormat() throws IOException {
        assertThat(Ran.command("strengthen", path("set")).exit()).isEqualTo(2);
        assertThat(path("set")).doesNotExist();
        write("set/1.in", "OOOOOOOOOO\n".repeat(10));

        assertThat(strengthen().err()).contains("have the format of problem 14939, not of small");
        assertThat(files("set")).containsOnlyKeys("1.in");
    }
}
