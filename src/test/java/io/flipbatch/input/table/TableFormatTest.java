package io.flipbatch.input.table;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.batch.Solved;
import io.flipbatch.batch.result.Result;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.Role;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests reading CSV files: the many ways in which programs save them, and the messages for bad records and bad files.
 */
class TableFormatTest {
    private static final String CLEAN =
            "id,puzzle,start,target\na,bulbs,000,010\nb,rgb,BRR,\nc,lights-out,#O#/OOO/#O#,\n";
    private static final String ANSWERS = "line 2: 3, line 3: -1, line 4: 1";

    private static Solved solve(byte[] bytes, ReadOptions options) throws IOException {
        return Solved.of("a.csv", bytes, options, BlockLimits.DEFAULT, 1);
    }

    private static Solved solve(String text) throws IOException {
        return solve(text.getBytes(UTF_8), ReadOptions.DEFAULTS);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    static Stream<Arguments> waysToSaveTheCleanFile() {
        return Stream.of(
                argumentSet("unchanged", CLEAN),
                argumentSet("no final line break", CLEAN.strip()),
                argumentSet("byte order mark and CRLF", "\uFEFF" + CLEAN.replace("\n", "\r\n")),
                argumentSet("CR as line break", CLEAN.replace('\n', '\r')),
                argumentSet("semicolons", CLEAN.replace(',', ';')),
                argumentSet("tabs", CLEAN.replace(',', '\t')),
                argumentSet("spaces around separators", CLEAN.replace(",", " , ")),
                argumentSet("quoted fields", CLEAN.replaceAll("[^,\n]+", " \"$0\"")),
                argumentSet("empty extra fields and blank rows", CLEAN.replace("\n", ",,\n") + "  \n,,,\n\"\",\"\"\n"),
                argumentSet("no trailing empty field", CLEAN.replace(",\n", "\n")),
                argumentSet("NA for an empty field", CLEAN.replace(",\n", ",NA\n")),
                argumentSet(
                        "other column names",
                        CLEAN.replace("id,puzzle,start,target", "Name,TYPE,Initial\u00A0,Goal,\"a\"\"note\"")),
                argumentSet("spreadsheet marks for text", CLEAN.replace("000,010", "'000,\"=\"\"010\"\"\"")),
                argumentSet(
                        "other puzzle names and lower case",
                        CLEAN.replace("bulbs", "2138.0")
                                .replace("rgb,BRR", "RGB,brr")
                                .replace("lights-out", "Lights Out")),
                argumentSet("spaces and bars in a grid", CLEAN.replace("#O#/OOO/#O#", "0 1 0|1 1 1|0 1 0|")),
                argumentSet("a grid on several lines", CLEAN.replace("#O#/OOO/#O#", "\"#o#\r\nooo\r\n#o#\r\n\"")));
    }

    @ParameterizedTest
    @MethodSource("waysToSaveTheCleanFile")
    void anOrdinaryFileGivesTheCleanFilesResults(String text) throws IOException {
        assertThat(solve(text).results()).isEqualTo(solve(CLEAN).results());
        assertThat(solve(text).answersByLine()).isEqualTo(ANSWERS);
    }

    @Test
    void otherEncodingsAndGzipGiveTheSameResults() throws IOException {
        String korean = CLEAN.replace("\na,", "\n전구,");
        Charset windows = Charset.forName("MS949");
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.writeBytes(gzip(korean.substring(0, 30)));
        joined.writeBytes(gzip(korean.substring(30)));

        assertThat(solve(("\uFEFF" + korean).getBytes(UTF_16LE), ReadOptions.DEFAULTS)
                        .results())
                .isEqualTo(solve(korean).results());
        assertThat(solve(joined.toByteArray(), ReadOptions.DEFAULTS).results())
                .isEqualTo(solve(korean).results());
        assertThat(solve(korean.getBytes(windows), Solved.options(Map.of(), windows))
                        .results())
                .isEqualTo(solve(korean).results());
        for (Charset wrong : List.of(UTF_8, US_ASCII)) {
            Solved misread = solve(korean.getBytes(windows), Solved.options(Map.of(), wrong));
            assertThat(misread.answersByLine()).isEqualTo("line 2: rejected, line 3: -1, line 4: 1");
            assertThat(misread.concerns().get(0).attentionReason()).contains("--encoding");
        }
    }

    @Test
    void linesAreCountedThroughTitlesBlanksAndMultiLineCells() throws IOException {
        String text = "sep=;\nz;rgb;RRR\n\nid;puzzle;start\na;lights-out;\"O#\n##\"\n\nb;rgb;RGGB\n";

        assertThat(solve(text).answersByLine()).isEqualTo("line 2: rejected, line 5: 3, line 8: 3");
    }

    @Test
    void idsComeOutAsTheyWentInUnlessASpreadsheetWouldRunThem() throws IOException {
        List<String> ids = List.of(
                "007", "-5", "1e5", "a,\"b\"", " c ", "x\ny", "=1+1", "+1", "-1+1", "@A1", "\t=1", " =1", "x;=1+2",
                "x;\"@A");
        String text = "id,puzzle,start\n"
                + ids.stream()
                        .map(id -> '"' + id.replace("\"", "\"\"") + "\",rgb,RRR\n")
                        .collect(joining());

        assertThat(solve(text).rows())
                .extracting(row -> row.get("id"))
                .containsExactly(
                        "007", "-5", "1e5", "a,\"b\"", " c ", "x\ny", "'=1+1", "'+1", "'-1+1", "'@A1", "'\t'=1", "' =1",
                        "x;'=1+2", "x;'\"@A");
    }

    /**
     * These cases are bad rows for the header {@code puzzle,n,start,target,expected}, each with the start of its
     * reason.
     */
    private static final List<Arguments> BAD_ROWS = List.of(
            argumentSet("a wrong symbol", "bulbs,,0020,0000,", "start has '2' at position 3; expected 0 or 1"),
            argumentSet(
                    "an invisible character",
                    "bulbs,,00\u200B,000,",
                    "start has U+200B (zero width space) at position 3; expected 0 or 1"),
            argumentSet("a missing target", "bulbs,,000,,", "target is empty; bulbs needs one"),
            argumentSet("a target of another length", "othello,,WB,W,", "target has 1 cell, but start has 2"),
            argumentSet(
                    "lost leading zeros",
                    "bulbs,4,11,10,",
                    "start has 2 cells, but size says 4: a spreadsheet may have dropped its leading zeros"),
            argumentSet(
                    "scientific notation",
                    "bulbs,,1.01E+15,1,",
                    "start is '1.01E+15': a spreadsheet seems to have rewritten it as a number"),
            argumentSet("a row that is too short", "rgb,,RG,,", "start has 2 bulbs; rgb needs at least 3"),
            argumentSet("a wrong colour", "rgb,,RWB,,", "start has 'W' at position 2; expected R, G or B"),
            argumentSet("an unwanted target", "rgb,,RGB,RRR,", "target is 'RRR'; rgb takes none"),
            argumentSet("a fractional answer", "rgb,,RGB,,2.5", "expected is '2.5'; it should be a whole number"),
            argumentSet(
                    "an ambiguous thousands separator",
                    "rgb,,RGB,,1.000",
                    "expected is '1.000'; it should be a whole number"),
            argumentSet("a size in words", "rgb,three,RGB,,", "size is 'three'; it should be N or RxC"),
            argumentSet("an extra field", "rgb,,RGB,,,x", "field 6 holds 'x', but the header has only 5 columns"),
            argumentSet(
                    "an unknown puzzle",
                    "sudoku,,1,,",
                    "unknown puzzle 'sudoku'; expected bulbs, rgb, lights-out, othello, window, switches"),
            argumentSet("rows of different lengths", "14939,,O#/O,,", "row 2 of start has 1 cell, but row 1 has 2"),
            argumentSet(
                    "mixed symbols",
                    "14939,,O0/#1,,",
                    "start has '0' at row 1, column 2; expected # or O, like the cells before"),
            argumentSet("a grid without rows", "14939,,0110,,", "start has 4 cells and no row separator"),
            argumentSet("a grid of another size", "14939,3,O#/##,,", "start is 2x2, but size says 3"),
            argumentSet("a target of another shape", "14939,,O#/##,O/#,", "target is 2x1, but start is 2x2"),
            argumentSet("an unclosed quote", "\"rgb,,RGB,,", "a quote opens a field on this line, and is not closed"),
            argumentSet("text after a quote", "\"rgb\"x,,RGB,,", "text follows a field's closing quote"));

    @ParameterizedTest
    @FieldSource("BAD_ROWS")
    void aBadRecordIsRejectedAloneWithItsReason(String row, String reason) throws IOException {
        Solved solved = solve("puzzle,n,start,target,expected\n" + row + "\nlights-out,2x3,110100,,1e0\n");

        assertThat(solved.answersByLine()).isEqualTo("line 2: rejected, line 3: 1");
        assertThat(solved.concerns())
                .singleElement()
                .extracting(Result::attentionReason)
                .asString()
                .startsWith(reason);
    }

    @Test
    void reasonsGivePositionsAndLimitsForHugeBoards() throws IOException {
        Solved solved = solve("puzzle,start\nrgb," + "R".repeat(70_000) + "x\nlights-out," + "#/".repeat(2001) + "\n");

        assertThat(solved.concerns())
                .extracting(Result::attentionReason)
                .containsExactly(
                        "start has 'x' at position 70,001; expected R, G or B",
                        "start is 2001x1; a grid's side is at most 2,000");
    }

    static Stream<Arguments> faultsOfTheFile() {
        return Stream.of(
                argumentSet("only white space", " \n\n", "the file is empty"),
                argumentSet("no header", "a,bulbs,000,010\n", "no header"),
                argumentSet(
                        "unknown column names", "\nlevel;cells\n1;RGB\n", "; line 2 holds 'level;cells'; add a header"),
                argumentSet("two start columns", "puzzle,start,Start\n", "two columns are named 'start'"),
                argumentSet("no puzzle", "id,start\na,RGB\n", "--puzzle"),
                argumentSet("an unused board", "puzzle,start,end\nlights-out,00/00,11/11\n", "--column target=end"),
                argumentSet("a missing target column", "puzzle,start\n" + "othello,W\n".repeat(20), "no target column"),
                argumentSet(
                        "lost leading zeros",
                        "puzzle,start,target\n" + "bulbs,101,110\n".repeat(10),
                        "a spreadsheet has probably dropped"),
                argumentSet("a zip archive", "PK\3\4", "a zip archive or a workbook"),
                argumentSet("UTF-16 without a byte order mark", "i\0d\0,\0s\0t\0", "--encoding UTF-16LE"));
    }

    @ParameterizedTest
    @MethodSource("faultsOfTheFile")
    void aFaultOfTheWholeFileFailsItWithAdvice(String text, String advice) {
        assertThatThrownBy(() -> solve(text)).isInstanceOf(BadInput.class).hasMessageContaining(advice);
    }

    @Test
    void anAmbiguousTableIsReadOnceTheUserFollowsTheAdvice() throws IOException {
        byte[] table = "puzzle,start,end\nlights-out,00/00,11/11\n".getBytes(UTF_8);

        assertThat(solve(table, Solved.options(Map.of(Role.TARGET, "END"), UTF_8))
                        .answersByLine())
                .isEqualTo("line 2: 4");
        assertThat(solve(table, Solved.options(Map.of(Role.TARGET, ""), UTF_8)).answersByLine())
                .isEqualTo("line 2: 0");
        assertThat(solve("puzzle,n,start,target\n" + "bulbs,3,101,110\n".repeat(10))
                        .tally()
                        .counts()
                        .solved())
                .isEqualTo(10);
    }

    @Test
    void aDamagedGzipFileFails() throws IOException {
        byte[] whole = gzip(CLEAN);
        byte[] twice = Arrays.copyOf(whole, 2 * whole.length - 3);
        System.arraycopy(whole, 0, twice, whole.length, whole.length - 3);

        assertThatThrownBy(() -> solve(twice, ReadOptions.DEFAULTS))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("gzip data is damaged");
    }
}
