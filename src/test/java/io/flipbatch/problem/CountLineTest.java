package io.flipbatch.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests a problem whose cases run to the end of the file. */
class CountLineTest extends Workspace {
    private static final String PROBLEM = """
        name = own, puzzle = bulbs, n = "2..5", input = ["{n}", "{start}", "{target}"]
        count-line = false, cases = "2..3"
        """;
    private static final String CASE = "3\n000\n010\n";

    @Test
    void everyCaseUpToTheEndOfTheFileIsAnswered() throws IOException {
        Path file = write("own.conf", PROBLEM);
        String input = CASE + "2\n00\n10\n" + "2\n00\n11\n";

        assertThat(Ran.piped(input, "validate", "--puzzle", file).exit()).isZero();
        assertThat(Ran.piped(input, "key", "-", "--puzzle", file).out()).isEqualTo("3\n-1\n1\n");
    }

    /** Returns each input with its expected error line. */
    static Stream<Arguments> faultyInputs() {
        return Stream.of(
                argumentSet(
                        "too few cases", CASE, "4:1: error out-of-range: the number of cases is 1; expected 2 to 3"),
                argumentSet(
                        "too many cases",
                        CASE.repeat(4),
                        "13:1: error out-of-range: the number of cases is 4; expected 2 to 3"),
                argumentSet(
                        "the last case has no target",
                        CASE.repeat(2) + "3\n000\n",
                        "9:1: error missing-data: target is missing"));
    }

    @ParameterizedTest
    @MethodSource("faultyInputs")
    void aFileWithTooFewOrTooManyLinesGetsNoKey(String input, String fault) throws IOException {
        Path file = write("own.conf", PROBLEM);

        assertThat(Ran.piped(input, "validate", "--puzzle", file).err()).contains(fault);
        Ran key = Ran.piped(input, "key", "-", "--puzzle", file);
        assertThat(key.exit()).isNotZero();
        assertThat(key.out()).isEmpty();
    }

    @Test
    void aCountAndALastLineCannotBothEndTheCases() throws IOException {
        Path file = write("own.conf", PROBLEM.replace("false", "true, until = \"0\""));

        assertThat(Ran.piped("", "validate", "--puzzle", file).err()).contains("until ends the cases already");
    }
}
