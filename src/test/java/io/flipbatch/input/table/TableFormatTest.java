package io.flipbatch.input.table;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TableFormatTest {
    private static final String CLEAN =
            "id,puzzle,start,target\na,bulbs,000,010\nb,rgb,BRR,\nc,lights-out,#O#/OOO/#O#,\n";
    private static final String ANSWERS = "2:3 3:-1 4:1";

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

    static Stream<String> waysToSaveTheCleanFile() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(",", " , "),
                CLEAN.replaceAll("[^,\n]+", " \"$0\""),
                CLEAN.replace("\n", ",,\n") + "  \n,,,\n\"\",\"\"\n",
                CLEAN.replace(",\n", "\n"),
                CLEAN.replace(",\n", ",NA\n"),
                CLEAN.replace("id,puzzle,start,target", "Name,TYPE,Initial\u00A0,Goal,\"a\"\"note\""),
                CLEAN.replace("000,010", "'000,\"=\"\"010\"\"\""),
                CLEAN.replace("bulbs", "2138.0").replace("rgb,BRR", "RGB,brr").replace("lights-out", "Lights Out"),
                CLEAN.replace("#O#/OOO/#O#", "0 1 0|1 1 1|0 1 0|"),
                CLEAN.replace("#O#/OOO/#O#", "\"#o#\r\nooo\r\n#o#\r\n\""));
    }

    @ParameterizedTest
    @MethodSource("waysToSaveTheCleanFile")
    void anOrdinaryFileGivesTheCleanFilesResults(String text) throws IOException {
        assertThat(solve(text).results()).isEqualTo(solve(CLEAN).results());
        assertThat(solve(text).answers()).isEqualTo(ANSWERS);
    }

    @Test
    void encodingsAndGzipAreUndone() throws IOException {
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
            assertThat(misread.answers()).isEqualTo("2:x 3:-1 4:1");
            assertThat(misread.concerns().get(0).reason()).contains("--encoding");
        }
    }

    @Test
    void linesAreCountedThroughTitlesBlanksAndMultiLineCells() throws IOException {
        String text = "sep=;\nz;rgb;RRR\n\nid;puzzle;start\na;lights-out;\"O#\n##\"\n\nb;rgb;RGGB\n";

        assertThat(solve(text).answers()).isEqualTo("2:x 5:3 8:3");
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

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        bulbs,,0020,0000,    @ start has '2' at position 3; expected 0 or 1
        bulbs,,00\u200B,000, @ start has U+200B (zero width space) at position 3; expected 0 or 1
        bulbs,,000,,         @ target is empty; bulbs needs one
        othello,,WB,W,       @ target has 1 cell, but start has 2
        bulbs,4,11,10,       @ start has 2 cells, but size says 4: a spreadsheet may have dropped its leading zeros
        bulbs,,1.01E+15,1,   @ start is '1.01E+15': a spreadsheet seems to have rewritten it as a number
        rgb,,RG,,            @ start has 2 bulbs; rgb needs at least 3
        rgb,,RWB,,           @ start has 'W' at position 2; expected R, G or B
        rgb,,RGB,RRR,        @ target is 'RRR'; rgb takes none
        rgb,,RGB,,2.5        @ expected is '2.5'; it should be a whole number
        rgb,,RGB,,1.000      @ expected is '1.000'; it should be a whole number
        rgb,three,RGB,,      @ size is 'three'; it should be N or RxC
        rgb,,RGB,,,x         @ field 6 holds 'x', but the header has only 5 columns
        sudoku,,1,,          @ unknown puzzle 'sudoku'; expected bulbs, rgb, lights-out, othello, window, switches
        14939,,O#/O,,        @ row 2 of start has 1 cell, but row 1 has 2
        14939,,O0/#1,,       @ start has '0' at row 1, column 2; expected # or O, like the cells before
        14939,,0110,,        @ start has 4 cells and no row separator
        14939,3,O#/##,,      @ start is 2x2, but size says 3
        14939,,O#/##,O/#,    @ target is 2x1, but start is 2x2
        "rgb,,RGB,,          @ a quote opens a field on this line, and is not closed
        "rgb"x,,RGB,,        @ text follows a field's closing quote
        """)
    void aBadRecordIsOneRejectWithItsReason(String row, String reason) throws IOException {
        Solved solved = solve("puzzle,n,start,target,expected\n" + row + "\nlights-out,2x3,110100,,1e0\n");

        assertThat(solved.answers()).isEqualTo("2:x 3:1");
        assertThat(solved.concerns())
                .singleElement()
                .extracting(Result::reason)
                .asString()
                .startsWith(reason);
    }

    @Test
    void positionsAndLimitsAreToldAtAnyLength() throws IOException {
        Solved solved = solve("puzzle,start\nrgb," + "R".repeat(70_000) + "x\nlights-out," + "#/".repeat(2001) + "\n");

        assertThat(solved.concerns())
                .extracting(Result::reason)
                .containsExactly(
                        "start has 'x' at position 70,001; expected R, G or B",
                        "start is 2001x1; a grid's side is at most 2,000");
    }

    static Stream<Arguments> faultsOfTheFile() {
        return Stream.of(
                Arguments.of(" \n\n", "the file is empty"),
                Arguments.of("a,bulbs,000,010\n", "no header"),
                Arguments.of("puzzle,start,Start\n", "two columns are named 'start'"),
                Arguments.of("id,start\na,RGB\n", "--puzzle"),
                Arguments.of("puzzle,start,end\nlights-out,00/00,11/11\n", "--column target=end"),
                Arguments.of("puzzle,start\n" + "othello,W\n".repeat(20), "no target column"),
                Arguments.of(
                        "puzzle,start,target\n" + "bulbs,101,110\n".repeat(10), "a spreadsheet has probably dropped"),
                Arguments.of("PK\3\4", "a zip archive or a workbook"),
                Arguments.of("i\0d\0,\0s\0t\0", "--encoding UTF-16LE"));
    }

    @ParameterizedTest
    @MethodSource("faultsOfTheFile")
    void aFaultOfTheFileIsSaidOnce(String text, String advice) {
        assertThatThrownBy(() -> solve(text)).isInstanceOf(BadInput.class).hasMessageContaining(advice);
    }

    @Test
    void anAmbiguousTableIsSettledByWhatItsMessageNames() throws IOException {
        byte[] table = "puzzle,start,end\nlights-out,00/00,11/11\n".getBytes(UTF_8);

        assertThat(solve(table, Solved.options(Map.of(Role.TARGET, "END"), UTF_8))
                        .answers())
                .isEqualTo("2:4");
        assertThat(solve(table, Solved.options(Map.of(Role.TARGET, ""), UTF_8)).answers())
                .isEqualTo("2:0");
        assertThat(solve("puzzle,n,start,target\n" + "bulbs,3,101,110\n".repeat(10))
                        .tally()
                        .counts()
                        .solved())
                .isEqualTo(10);
    }

    @Test
    void aDamagedGzipFailsWhole() throws IOException {
        byte[] whole = gzip(CLEAN);
        byte[] twice = Arrays.copyOf(whole, 2 * whole.length - 3);
        System.arraycopy(whole, 0, twice, whole.length, whole.length - 3);

        assertThatThrownBy(() -> solve(twice, ReadOptions.DEFAULTS))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("gzip data is damaged");
    }
}
