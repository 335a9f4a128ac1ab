package io.flipbatch.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards as games store them. A tilde stands for a line end. */
class PacksTest extends Solving {
    private static final String GRID = "--puzzle lights-out ";

    /** Each is 110/000/001, which takes 6 presses. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        a.csv   @ board~259~0x103~0b100000011~259.0      @ mask                      @ 2:6 3:6 4:6 5:6
        a.csv   @ board~512~-1~0259~2.59E+02~1.000       @ mask                      @ 2:x 3:x 4:x 5:x 6:x
        a.txt   @ 385~1~385 385                          @ mask --bit-order high     @ 1:6 2:5 3:0
        a.jsonl @ {"board": 259}                         @ mask                      @ 1:6
        a.json  @ {"board": 259, "target": 259}          @ mask                      @ 1:0
        a.json  @ [259, "0x103", null]                   @ mask --records .          @ 1:6 1:6 1:x
        a.json  @ {"a": 259,~"b": 0}                     @ mask --records .          @ 1:6 2:0
        a.txt   @ 259~~0                                 @ mask --format grids       @ 1:6 3:0
        a.txt   @ 3 0 4~(3, 0, 4)~{0x3,0x0,0x4,}~3/0/4   @ row-masks                 @ 1:6 2:6 3:6 4:6
        a.txt   @ [3, 0, 4] [3, 0, 4]~3 0~3,0,4,0~3,,4   @ row-masks                 @ 1:0 2:x 3:x 4:x
        a.txt   @ 3~0~4                                  @ row-masks --format grids  @ 1:6
        a.json  @ {"a": [3, 0, 4],~"b": [3, 0, 8]}       @ row-masks --records .     @ 1:6 2:x
        a.csv   @ board~c08~C08~c09~c0~c080~0xc08        @ hex                       @ 2:6 3:6 4:x 5:x 6:x 7:x
        a.txt   @ [0, 1, 8]~0 1 8~(0,0) (0,1) (2,2)~[]   @ lit --origin 0            @ 1:6 2:6 3:6 4:0
        a.txt   @ [1, 2, 9.0]~[[1, 1], [1, 2], [3, 3]]~[0] @ lit --origin 1            @ 1:6 2:6 3:x
        a.txt   @ [9]~[[0, 3]]~[0, [0, 1]]~[0, 1, 0]     @ lit --origin 0            @ 1:x 2:x 3:x 4:x
        a.txt   @ (0,1)~0,1 2,3~0,1;2,3~[0, 1~[[0,1,2]]  @ lit --origin 0            @ 1:x 2:x 3:x 4:x 5:x
        """)
    void eachPackingIsReadInEachFormat(String name, String text, String cells, String answers) throws IOException {
        assertThat(answers(solve(name, text.replace("~", "\n"), GRID + "--size 3x3 --cells " + cells)))
                .isEqualTo(answers);
    }

    /** The answers cannot tell a board from its mirror image, so the cells themselves are compared. */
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

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        n,start,target~3,0,2~3,0,8 @ --puzzle bulbs --cells mask @ 2:3 3:x
        start,target~0,2 @ --puzzle bulbs --cells mask --size 3 @ 2:3
        board~259 @ --puzzle lights-out --cells mask @ 2:x
        size,board~3,1~9999,1 @ --puzzle lights-out --cells mask @ 2:5 3:x
        size,board~3,1 @ --puzzle lights-out+mod3 --cells mask @ 2:x
        n,board,m~2x2,f,edb7~2x2,e,edb7 @ --puzzle switches --cells hex --column matrix=m @ 2:4 3:1
        n,board,m~4,f,f0~4,f,0 @ --puzzle switches --cells hex --column matrix=m @ 2:1 3:-1
        size,board,m~3,7,3 4~3,7,1 2 8 @ --puzzle switches --cells row-masks --column matrix=m @ 2:2 3:x
        size,board,edges~3,7,(0 1) (1 2) @ --puzzle switches --cells mask --origin 0 @ 2:1
        h,w,board~2,3,101101~3,2,101101 @ --puzzle lights-out --column size=h,w @ 2:2 3:-1
        h,w,board~2,,1111~,,11/11~2,2,1/1 @ --puzzle lights-out --column size=h,w @ 2:x 3:4 4:x
        h,w,board~2,3,45~,,15 @ --puzzle lights-out --column size=h,w --cells mask --value size=2x2 @ 2:2 3:4
        "h,w",board~2x3,101101 @ --puzzle lights-out --column size=h,w @ 2:2
        level,par,board,tags~7,0.0,259,[] @ --puzzle lights-out --cells mask --size 3 @ 2:6
        """)
    void theSizeComesFromTheRecordOrTheUser(String text, String options, String answers) throws IOException {
        assertThat(answers(solve("a.csv", text.replace("~", "\n"), options))).isEqualTo(answers);
    }

    @Test
    void aPressGridIsPackedAsItsBoardIs() throws IOException {
        String options = GRID + "--size 2x3 --cells mask --column attempt=key --notation grid";

        assertThat(solve("a.csv", "board,key\n11,1\n11,32\n11,64\n", options).out())
                .containsSubsequence(",ok,", ",wrong,", ",unreadable,");
    }

    @Test
    void masksThatStartWithOneHaveLostNoZeros() throws IOException {
        String table =
                IntStream.range(100, 200).mapToObj(i -> i + "," + i + "\n").collect(joining("", "start,target\n", ""));

        assertThat(solve("a.csv", table, "--puzzle bulbs --size 8 --cells mask").exit())
                .isZero();
    }

    @Test
    void aMaskIsNotTakenForAProblemsNumber() throws IOException {
        assertThat(answers(solve("a.txt", "14939 14939\n", GRID + "--size 4 --cells mask")))
                .isEqualTo("1:0");
    }

    @Test
    void whatIsMissingOrUnreadFailsTheFile() throws IOException {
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
        assertThat(answers(drawn(" x\nxxx\n x\n  \n\nx x\nx x\n\nx\tx\n"))).isEqualTo("1:1 6:2 9:x");
        assertFails(drawn("x x\n   \nx x\n"), "line 2 holds only spaces");
        assertThat(Ran.piped("x", "solve", "-", "--hole", " ").exit()).isEqualTo(2);
    }

    private static Ran drawn(String text) {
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
