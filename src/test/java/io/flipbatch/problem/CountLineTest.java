package io.flipbatch.problem;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    /** In the input, {@code ;} is a line end and {@code C} is a valid case. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        C        @ 4:1: error out-of-range: the number of cases is 1; expected 2 to 3
        CCCC     @ 13:1: error out-of-range: the number of cases is 4; expected 2 to 3
        CC3;000; @ 9:1: error missing-data: target is missing
        """)
    void aFileWithTooFewOrTooManyLinesGetsNoKey(String text, String fault) throws IOException {
        Path file = write("own.conf", PROBLEM);
        String input = text.replace("C", CASE).replace(';', '\n');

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
