package io.flipbatch.problem.read;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that the strict reader finds each kind of fault in a judge's input, at the right line and column. */
class InputReaderTest {
    private static final String ROW_OF_TEN = "##########\n";
    private static final String ROW_OF_FIVE = "00000\n";

    private static List<Fault> faults(String problem, String text) throws Exception {
        return ProblemCatalog.problem(problem).faults(ExampleProblems.bytes(text));
    }

    /** Returns each problem with an input and its expected faults, written as "line:column code". */
    static Stream<Arguments> baekjoonInputs() {
        return Stream.of(
                argumentSet("a valid input", "2138", "3\n000\n010\n", ""),
                argumentSet("a byte order mark", "2138", "\uFEFF3\n000\n010\n", "1:1 bom"),
                argumentSet("CRLF line ends", "2138", "3\r\n000\r\n010\r\n", "1:2 crlf"),
                argumentSet(
                        "a trailing space and no last line end",
                        "2138",
                        "3\n000 \n010",
                        "2:4 trailing-space, 3:4 missing-newline"),
                argumentSet("a leading zero", "2138", "03\n000\n010\n", "1:1 bad-number"),
                argumentSet("an indented number", "2138", " 3\n000\n010\n", "1:1 bad-number"),
                argumentSet("a second number", "2138", "3 3\n000\n010\n", "1:3 extra-data"),
                argumentSet("N is too small", "2138", "1\n0\n1\n", "1:1 out-of-range"),
                argumentSet("N overflows a long", "2138", "99999999999999999999999\n00\n11\n", "1:1 out-of-range"),
                argumentSet(
                        "a letter and an emoji as cells", "2138", "3\n0x0\n01😀\n", "2:2 bad-symbol, 3:3 bad-symbol"),
                argumentSet(
                        "a short row and a long row", "2138", "3\n00\n0101\n", "2:3 wrong-length, 3:4 wrong-length"),
                argumentSet("no target", "2138", "3\n000\n", "3:1 missing-data"),
                argumentSet("an empty file", "2138", "", "1:1 missing-data"),
                argumentSet(
                        "a blank line and an extra row",
                        "2138",
                        "3\n\n000\n010\n111\n",
                        "2:1 extra-data, 5:1 extra-data"),
                argumentSet("a lower-case cell", "30023", "3\nRgB\n", "2:2 bad-symbol"),
                argumentSet("valid spaced cells", "14927", "2\n1 1\n0 1\n", ""),
                argumentSet(
                        "two spaces and no space between cells",
                        "14927",
                        "2\n1  1\n01\n",
                        "2:3 bad-symbol, 3:2 bad-symbol"),
                argumentSet(
                        "a bad spaced cell and an extra cell",
                        "14927",
                        "2\n1 2\n0 1 1\n",
                        "2:3 bad-symbol, 3:5 wrong-length"),
                argumentSet(
                        "a zero for the letter O, and missing rows",
                        "14939",
                        "OOOOOOOOO0\n",
                        "1:10 bad-symbol, 2:1 missing-data"),
                argumentSet("zero cases", "13413", "0\n", "1:1 out-of-range"),
                argumentSet(
                        "a missing target and a bad cell",
                        "13413",
                        "2\n1\nW\n2\nWB\nBX\n",
                        "4:1 missing-data, 6:2 bad-symbol"),
                argumentSet("fewer cases than T", "13413", "2\n1\nW\nB\n", "5:1 missing-data"),
                argumentSet("more cases than T", "13413", "1\n1\nW\nB\n1\nW\nB\n", "5:1 extra-data"),
                argumentSet("a valid rectangle", "1080", "1 2\n01\n10\n", ""),
                argumentSet("two spaces between the sides", "1080", "1  2\n01\n10\n", "1:2 bad-symbol"),
                argumentSet("only one side", "1080", "1\n01\n10\n", "1:2 missing-data"),
                argumentSet("too many rows", "1080", "51 1\n0\n", "1:1 out-of-range"),
                argumentSet("the last row of the target is missing", "1080", "2 2\n01\n10\n11\n", "5:1 missing-data"));
    }

    /** Returns the same arguments as above, for problems that separate or end their cases in different ways. */
    static Stream<Arguments> inputsWithSeveralGrids() {
        return Stream.of(
                argumentSet("T is too large", "kattis-flipfive", "51\n", "1:1 out-of-range"),
                argumentSet(
                        "an unexpected blank line between cases",
                        "kattis-flipfive",
                        "2\n...\n...\n...\n\n...\n...\n...\n",
                        "5:1 extra-data"),
                argumentSet(
                        "the required blank line between cases",
                        "acwing-95",
                        "2\n" + ROW_OF_FIVE.repeat(5) + "\n" + ROW_OF_FIVE.repeat(5),
                        ""),
                argumentSet(
                        "no blank line between cases", "acwing-95", "2\n" + ROW_OF_FIVE.repeat(10), "7:1 missing-data"),
                argumentSet(
                        "a blank line after the last case",
                        "acwing-95",
                        "1\n" + ROW_OF_FIVE.repeat(5) + "\n",
                        "7:1 extra-data"),
                argumentSet("a valid named case", "uva-10309", "a\n" + ROW_OF_TEN.repeat(10) + "end\n", ""),
                argumentSet("no end line", "uva-10309", "a\n" + ROW_OF_TEN.repeat(10), "12:1 missing-data"),
                argumentSet("only the end line", "uva-10309", "end\n", "1:1 missing-data"),
                argumentSet(
                        "a name of two words, and text after the end line",
                        "uva-10309",
                        "a b\n" + ROW_OF_TEN.repeat(10) + "end\nx\n",
                        "1:3 extra-data, 13:1 extra-data"),
                argumentSet(
                        "a missing row before the next name",
                        "uva-10309",
                        "a\n" + ROW_OF_TEN.repeat(9) + "b\n" + ROW_OF_TEN.repeat(10) + "end\n",
                        "11:1 missing-data"));
    }

    @ParameterizedTest
    @MethodSource({"baekjoonInputs", "inputsWithSeveralGrids"})
    void eachFaultHasItsCodeAndPosition(String problem, String text, String expected) throws Exception {
        assertThat(faults(problem, text).stream()
                        .map(fault -> fault.line() + ":" + fault.column() + " " + fault.code())
                        .collect(joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void aRepeatedFaultIsReportedOnceWithACount() throws Exception {
        assertThat(faults("14939", "##########\r\n".repeat(10)))
                .extracting(Fault::message)
                .containsExactly("the line ends in CRLF; expected LF (10 times; also on lines 2, 3, 4, 5, 6 and more)");
    }

    @Test
    void aLineOfAnyLengthIsReadWordByWord() throws Exception {
        Problem problem = ExampleProblems.declared("puzzle = rgb, n = 7, cases = \"1..\", input = \"{start}\"");
        String cases = "600000" + " RGBRGBR".repeat(599_999);

        assertThat(problem.accepts(ExampleProblems.bytes(cases + " RRRRRRR"))).isTrue();
        assertThat(problem.accepts(ExampleProblems.bytes(cases))).isFalse();
    }

    @Test
    void aRowThatReadsLikeTheLastLineIsStillARow() throws Exception {
        Problem problem = ExampleProblems.declared("""
    puzzle = lights-out, symbols = "01", spaced = true, rows = "1..2", columns = "1..2", until = "0 0"
    input = ["{rows} {columns}", "{start}"]
    """);

        assertThat(problem.faults(ExampleProblems.bytes("1 2\n0 0\n0 0\n"))).isEmpty();
    }

    @Test
    void aUtf16FileIsReadAndItsEncodingIsReported() throws Exception {
        byte[] wide = "\uFEFF3\nRGB\n".getBytes(UTF_16LE);

        assertThat(ProblemCatalog.problem("rgb").faults(new ByteArrayInputStream(wide)))
                .extracting(Fault::message)
                .containsExactly("the file starts with a byte order mark, and is UTF-16");
    }
}
