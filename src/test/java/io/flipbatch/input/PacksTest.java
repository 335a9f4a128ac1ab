package io.flipbatch.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.Packing;
import io.flipbatch.puzzle.lightsout.LightsOut;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests reading boards in the compact encodings that games use, such as bit masks and lists of lit cells. */
class PacksTest extends Solving {
    private static final String GRID = "--puzzle lights-out ";

    /** These cases are files of 3x3 boards. Most valid boards here are 110/000/001, which needs 6 presses. */
    private static final List<Arguments> ENCODED_BOARDS = List.of(
            argumentSet(
                    "masks in decimal, hexadecimal and binary",
                    "a.csv",
                    """
                    board
                    259
                    0x103
                    0b100000011
                    259.0""",
                    "--cells mask",
                    "line 2: 6, line 3: 6, line 4: 6, line 5: 6"),
            argumentSet(
                    "masks that are too large, negative or oddly written",
                    "a.csv",
                    """
                    board
                    512
                    -1
                    0259
                    2.59E+02
                    1.000""",
                    "--cells mask",
                    "line 2: rejected, line 3: rejected, line 4: rejected, line 5: rejected, line 6: rejected"),
            argumentSet(
                    "masks with the first cell in the highest bit",
                    "a.txt",
                    "385\n1\n385 385",
                    "--cells mask --bit-order high",
                    "line 1: 6, line 2: 5, line 3: 0"),
            argumentSet("a mask in JSON Lines", "a.jsonl", """
                    {"board": 259}""", "--cells mask", "line 1: 6"),
            argumentSet("masks as start and target", "a.json", """
                    {"board": 259, "target": 259}""", "--cells mask", "line 1: 0"),
            argumentSet(
                    "a JSON list of masks",
                    "a.json",
                    """
                    [259, "0x103", null]""",
                    "--cells mask --records .",
                    "line 1: 6, line 1: 6, line 1: rejected"),
            argumentSet("a JSON object of masks", "a.json", """
                    {"a": 259,
                    "b": 0}""", "--cells mask --records .", "line 1: 6, line 2: 0"),
            argumentSet(
                    "masks separated by blank lines",
                    "a.txt",
                    "259\n\n0",
                    "--cells mask --format grids",
                    "line 1: 6, line 3: 0"),
            argumentSet(
                    "row masks with various separators",
                    "a.txt",
                    """
                    3 0 4
                    (3, 0, 4)
                    {0x3,0x0,0x4,}
                    3/0/4""",
                    "--cells row-masks",
                    "line 1: 6, line 2: 6, line 3: 6, line 4: 6"),
            argumentSet(
                    "row masks with a target, and with wrong numbers of rows",
                    "a.txt",
                    """
                    [3, 0, 4] [3, 0, 4]
                    3 0
                    3,0,4,0
                    3,,4""",
                    "--cells row-masks",
                    "line 1: 0, line 2: rejected, line 3: rejected, line 4: rejected"),
            argumentSet(
                    "row masks on separate lines", "a.txt", "3\n0\n4", "--cells row-masks --format grids", "line 1: 6"),
            argumentSet(
                    "row masks in JSON, of which one is too wide",
                    "a.json",
                    """
                    {"a": [3, 0, 4],
                    "b": [3, 0, 8]}""",
                    "--cells row-masks --records .",
                    "line 1: 6, line 2: rejected"),
            argumentSet(
                    "hexadecimal cells, valid and invalid",
                    "a.csv",
                    """
                    board
                    c08
                    C08
                    c09
                    c0
                    c080
                    0xc08""",
                    "--cells hex",
                    "line 2: 6, line 3: 6, line 4: rejected, line 5: rejected, line 6: rejected, line 7: rejected"),
            argumentSet(
                    "lit cells counted from 0",
                    "a.txt",
                    """
                    [0, 1, 8]
                    0 1 8
                    (0,0) (0,1) (2,2)
                    []""",
                    "--cells lit --origin 0",
                    "line 1: 6, line 2: 6, line 3: 6, line 4: 0"),
            argumentSet(
                    "lit cells counted from 1",
                    "a.txt",
                    "[1, 2, 9.0]\n[[1, 1], [1, 2], [3, 3]]\n[0]",
                    "--cells lit --origin 1",
                    "line 1: 6, line 2: 6, line 3: rejected"),
            argumentSet(
                    "lit cells that are out of range, mixed or repeated",
                    "a.txt",
                    """
                    [9]
                    [[0, 3]]
                    [0, [0, 1]]
                    [0, 1, 0]""",
                    "--cells lit --origin 0",
                    "line 1: rejected, line 2: rejected, line 3: rejected, line 4: rejected"),
            argumentSet(
                    "lit cells that are ambiguous or malformed",
                    "a.txt",
                    """
                    (0,1)
                    0,1 2,3
                    0,1;2,3
                    [0, 1
                    [[0,1,2]]""",
                    "--cells lit --origin 0",
                    "line 1: rejected, line 2: rejected, line 3: rejected, line 4: rejected, line 5: rejected"));

    @ParameterizedTest
    @FieldSource("ENCODED_BOARDS")
    void eachEncodingIsReadInEachFormat(String name, String text, String options, String expected) throws IOException {
        assertThat(results(solve(name, text, GRID + "--size 3x3 " + options))).isEqualTo(expected);
    }

    /** A board and its mirror image have the same answer, so this test compares the cells instead of the answers. */
    @Test
    void aBoardOfAnyShapeComesBackCellForCell() throws BadRecord {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            int most = round < 3 ? 120 : 9;
            Size.Grid size = new Size.Grid(1 + random.nextInt(most), 1 + random.nextInt(most));
            String bits = Board.random(size, "01", random).toString();
            List<String> rows =
                    List.of(bits.split("(?<=\\G.{" + size.columns() + "})", -1)).subList(0, size.rows());
            String padded = bits + "0".repeat(-bits.length() & 3);
            int[] lit = IntStream.range(0, bits.length())
                    .filter(i -> bits.charAt(i) == '1')
                    .toArray();
            Map<Packing, Object> texts = Map.of(
                    new Packing(Packing.Cells.MASK, Packing.BitOrder.HIGH, 0), new BigInteger(bits, 2),
                    new Packing(Packing.Cells.MASK, Packing.BitOrder.LOW, 0),
                            "0x" + lowFirst(bits).toString(16),
                    new Packing(Packing.Cells.ROW_MASKS, Packing.BitOrder.HIGH, 0),
                            rows.stream().map(row -> "0b" + row).toList(),
                    new Packing(Packing.Cells.ROW_MASKS, Packing.BitOrder.LOW, 0),
                            rows.stream().map(PacksTest::lowFirst).toList(),
                    new Packing(Packing.Cells.HEX, Packing.BitOrder.LOW, 0),
                            new BigInteger("1" + padded, 2).toString(16).substring(1),
                    new Packing(Packing.Cells.LIT, Packing.BitOrder.LOW, 0), Arrays.toString(lit),
                    new Packing(Packing.Cells.LIT, Packing.BitOrder.LOW, 1),
                            Arrays.stream(lit)
                                    .mapToObj(i -> List.of(1 + i / size.columns(), 1 + i % size.columns()))
                                    .toList());
            for (Map.Entry<Packing, Object> text : texts.entrySet()) {
                Board board = new BoardEncoding("", "", text.getKey())
                        .board(
                                LightsOut.PUZZLE,
                                Role.START,
                                Span.of(text.getValue().toString()),
                                size);
                assertThat(board.matches(cell -> bits.charAt(cell) - '0'))
                        .as("%s", text)
                        .isTrue();
            }
        }
    }

    private static BigInteger lowFirst(String bits) {
        return new BigInteger(new StringBuilder(bits).reverse().toString(), 2);
    }

    /** These cases are CSV files with their options and results. */
    private static final List<Arguments> TABLES_WITH_SIZES = List.of(
            argumentSet(
                    "the length of a row in a column",
                    "n,start,target\n3,0,2\n3,0,8",
                    "--puzzle bulbs --cells mask",
                    "line 2: 3, line 3: rejected"),
            argumentSet(
                    "the length of a row in an option",
                    "start,target\n0,2",
                    "--puzzle bulbs --cells mask --size 3",
                    "line 2: 3"),
            argumentSet(
                    "a mask without any size", "board\n259", "--puzzle lights-out --cells mask", "line 2: rejected"),
            argumentSet(
                    "a size that is too large",
                    "size,board\n3,1\n9999,1",
                    "--puzzle lights-out --cells mask",
                    "line 2: 5, line 3: rejected"),
            argumentSet(
                    "a mask cannot hold three colours",
                    "size,board\n3,1",
                    "--puzzle lights-out+mod3 --cells mask",
                    "line 2: rejected"),
            argumentSet(
                    "a hexadecimal matrix for a grid",
                    "n,board,m\n2x2,f,edb7\n2x2,e,edb7",
                    "--puzzle switches --cells hex --column matrix=m",
                    "line 2: 4, line 3: 1"),
            argumentSet(
                    "a hexadecimal matrix for a row",
                    "n,board,m\n4,f,f0\n4,f,0",
                    "--puzzle switches --cells hex --column matrix=m",
                    "line 2: 1, line 3: -1"),
            argumentSet(
                    "a matrix as row masks",
                    "size,board,m\n3,7,3 4\n3,7,1 2 8",
                    "--puzzle switches --cells row-masks --column matrix=m",
                    "line 2: 2, line 3: rejected"),
            argumentSet(
                    "a mask with edges",
                    "size,board,edges\n3,7,(0 1) (1 2)",
                    "--puzzle switches --cells mask --origin 0",
                    "line 2: 1"),
            argumentSet(
                    "height and width in two columns",
                    "h,w,board\n2,3,101101\n3,2,101101",
                    "--puzzle lights-out --column size=h,w",
                    "line 2: 2, line 3: -1"),
            argumentSet(
                    "height and width that are missing or wrong",
                    """
                    h,w,board
                    2,,1111
                    ,,11/11
                    2,2,1/1""",
                    "--puzzle lights-out --column size=h,w",
                    "line 2: rejected, line 3: 4, line 4: rejected"),
            argumentSet(
                    "a default size for empty size columns",
                    "h,w,board\n2,3,45\n,,15",
                    "--puzzle lights-out --column size=h,w --cells mask --value size=2x2",
                    "line 2: 2, line 3: 4"),
            argumentSet(
                    "one size column with a comma in its name",
                    """
                    "h,w",board
                    2x3,101101""",
                    "--puzzle lights-out --column size=h,w",
                    "line 2: 2"),
            argumentSet(
                    "other columns of numbers are ignored",
                    "level,par,board,tags\n7,0.0,259,[]",
                    "--puzzle lights-out --cells mask --size 3",
                    "line 2: 6"));

    @ParameterizedTest
    @FieldSource("TABLES_WITH_SIZES")
    void theSizeComesFromTheRecordOrTheOptions(String text, String options, String expected) throws IOException {
        assertThat(results(solve("a.csv", text, options))).isEqualTo(expected);
    }

    @Test
    void aGridOfPressesUsesTheEncodingOfItsBoard() throws IOException {
        String options = GRID + "--size 2x3 --cells mask --column attempt=key --notation grid";

        assertThat(solve("a.csv", "board,key\n11,1\n11,32\n11,64\n", options).out())
                .containsSubsequence(",ok,", ",wrong,", ",unreadable,");
    }

    @Test
    void masksThatAllStartWithOneAreNotSuspectedOfLosingZeros() throws IOException {
        String table =
                IntStream.range(100, 200).mapToObj(i -> i + "," + i + "\n").collect(joining("", "start,target\n", ""));

        assertThat(solve("a.csv", table, "--puzzle bulbs --size 8 --cells mask").exit())
                .isZero();
    }

    @Test
    void aMaskIsNotTakenForAProblemsNumber() throws IOException {
        assertThat(results(solve("a.txt", "14939 14939\n", GRID + "--size 4 --cells mask")))
                .isEqualTo("line 1: 0");
    }

    @Test
    void aMissingColumnOrAnUnreadBoardFailsTheFile() throws IOException {
        assertFails(solve("a.csv", "h,board\n2,1111\n", GRID + "--column size=h,w"), "'h,w'");
        assertFails(
                solve("a.csv", "board,to\n3 0 4,0 0 4\n", GRID + "--size 3 --cells row-masks"), "--column target=to");
        assertFails(
                solve(
                        "a.json",
                        "{\"levels\": [{\"board\": 1}], \"bonus\": {\"board\": 2}}",
                        GRID + "--size 3 --cells mask"),
                "more than one place");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--cells lit", "--bit-order high", "--cells hex --bit-order high", "--cells mask --hole _"})
    void optionsThatMakeNoSenseAreRefused(String options) throws IOException {
        assertThat(solve("a.csv", "board\n1\n", GRID + options).exit()).isEqualTo(2);
    }

    @Test
    void spacesAreHolesWhereTheUserSaysSo() throws IOException {
        assertThat(results(solveDrawing(" x\nxxx\n x\n  \n\nx x\nx x\n\nx\tx\n")))
                .isEqualTo("line 1: 1, line 6: 2, line 9: rejected");
        assertFails(solveDrawing("x x\n   \nx x\n"), "line 2 holds only spaces");
        assertThat(Ran.piped("x", "solve", "-", "--hole", " ").exit()).isEqualTo(2);
    }

    private static Ran solveDrawing(String text) {
        return Ran.piped(
                text,
                "solve",
                "-",
                "-o",
                "-",
                "--puzzle",
                "lights-out",
                "--format",
                "grids",
                "--symbols",
                ".x",
                "--hole",
                " ");
    }
}
