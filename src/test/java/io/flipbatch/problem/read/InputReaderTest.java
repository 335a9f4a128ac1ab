package io.flipbatch.problem.read;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputReaderTest {
    private static List<Fault> faults(String problem, String text) throws Exception {
        byte[] bytes = text.replace("D", "##########;")
                .replace("F", "00000;")
                .replace(';', '\n')
                .replace('<', '\r')
                .replace('_', ' ')
                .replace('^', '\uFEFF')
                .getBytes(UTF_8);
        return ProblemCatalog.problem(problem).faults(new ByteArrayInputStream(bytes));
    }

    /**
     * In the text, {@code ;} is LF, {@code <} is CR, {@code _} a space and {@code ^} a byte order mark.
     * {@code D} and {@code F} are dark rows of ten and five.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        2138  @ 3;000;010;           @ ''
        2138  @ ^3;000;010;          @ 1:1 bom
        2138  @ 3<;000<;010<;        @ 1:2 crlf
        2138  @ 3;000_;010           @ 2:4 trailing-space, 3:4 missing-newline
        2138  @ 03;000;010;          @ 1:1 bad-number
        2138  @ _3;000;010;          @ 1:1 bad-number
        2138  @ 3_3;000;010;         @ 1:3 extra-data
        2138  @ 1;0;1;               @ 1:1 out-of-range
        2138  @ 99999999999999999999999;00;11; @ 1:1 out-of-range
        2138  @ 3;0x0;01😀;          @ 2:2 bad-symbol, 3:3 bad-symbol
        2138  @ 3;00;0101;           @ 2:3 wrong-length, 3:4 wrong-length
        2138  @ 3;000;               @ 3:1 missing-data
        2138  @ ''                   @ 1:1 missing-data
        2138  @ 3;;000;010;111;      @ 2:1 extra-data, 5:1 extra-data
        30023 @ 3;RgB;               @ 2:2 bad-symbol
        14927 @ 2;1_1;0_1;           @ ''
        14927 @ 2;1__1;01;           @ 2:3 bad-symbol, 3:2 bad-symbol
        14927 @ 2;1_2;0_1_1;         @ 2:3 bad-symbol, 3:5 wrong-length
        14939 @ OOOOOOOOO0;          @ 1:10 bad-symbol, 2:1 missing-data
        13413 @ 0;                   @ 1:1 out-of-range
        13413 @ 2;1;W;2;WB;BX;       @ 4:1 missing-data, 6:2 bad-symbol
        13413 @ 2;1;W;B;             @ 5:1 missing-data
        13413 @ 1;1;W;B;1;W;B;       @ 5:1 extra-data
        1080  @ 1_2;01;10;           @ ''
        1080  @ 1__2;01;10;          @ 1:2 bad-symbol
        1080  @ 1;01;10;             @ 1:2 missing-data
        1080  @ 51_1;0;              @ 1:1 out-of-range
        1080  @ 2_2;01;10;11;        @ 5:1 missing-data
        kattis-flipfive @ 51;        @ 1:1 out-of-range
        kattis-flipfive @ 2;...;...;...;;...;...;...; @ 5:1 extra-data
        acwing-95 @ 2;FFFFF;FFFFF    @ ''
        acwing-95 @ 2;FFFFFFFFFF     @ 7:1 missing-data
        acwing-95 @ 1;FFFFF;         @ 7:1 extra-data
        uva-10309 @ a;DDDDDDDDDDend; @ ''
        uva-10309 @ a;DDDDDDDDDD     @ 12:1 missing-data
        uva-10309 @ end;             @ 1:1 missing-data
        uva-10309 @ a_b;DDDDDDDDDDend;x; @ 1:3 extra-data, 13:1 extra-data
        uva-10309 @ a;DDDDDDDDDb;DDDDDDDDDDend; @ 11:1 missing-data
        """)
    void eachFaultHasItsCodeAndPlace(String problem, String text, String expected) throws Exception {
        assertThat(faults(problem, text).stream()
                        .map(fault -> fault.line() + ":" + fault.column() + " " + fault.code())
                        .collect(joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void aRepeatedFaultIsSaidOnceWithACount() throws Exception {
        assertThat(faults("14939", "##########<;".repeat(10)))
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
    void aFileInUtf16IsReadAndSaidToBe() throws Exception {
        byte[] wide = "\uFEFF3\nRGB\n".getBytes(UTF_16LE);

        assertThat(ProblemCatalog.problem("rgb").faults(new ByteArrayInputStream(wide)))
                .extracting(Fault::message)
                .containsExactly("the file starts with a byte order mark, and is UTF-16");
    }
}
