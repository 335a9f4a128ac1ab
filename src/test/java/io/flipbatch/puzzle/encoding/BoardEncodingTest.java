package io.flipbatch.puzzle.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the ways in which a board can be written, and the messages for text that is not a valid board. */
class BoardEncodingTest {
    private static Board read(BoardEncoding encoding, String puzzle, String text) throws BadRecord {
        return encoding.read(Puzzles.named(puzzle), Span.of(text), Span.EMPTY, new Size.Grid(2, 2))
                .start();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        text                                          @ where it comes from
        [[0, 1], [1, 1]]                              @ JSON
        [[false, true], [True, TRUE]]                 @ booleans in any letter case
        [[0 1]\\n [1 1]]                              @ NumPy's print
        [[0. 1.]\\n [1. 1.]]                          @ NumPy's print of floats
        array([[0, 1],\\n       [1, 1]], dtype=int8)  @ NumPy's repr
        [array([0, 1]) array([1, 1])]                 @ pandas, after reading Parquet
        ["01", "11"]                                  @ JSON with a string for each row
        ['#O' 'oo']                                   @ NumPy with a string for each row
        [['#', 'O'], ['O', 'O']]                      @ Python with a string for each cell
        [0, 1, 1, 1,]                                 @ a flat list with a final comma
        ((0, 1), (1, 1))                              @ Python tuples
        [(0, 1), (1, 1)]                              @ a Python list of tuples
        ([0, 1], [1, 1])                              @ a Python tuple of lists
        (array([0, 1]), array([1, 1]))                @ a Python tuple of arrays
        ('01', '11')                                  @ a Python tuple of strings
        (False, True, True, True)                     @ a flat Python tuple of booleans
        {{0,1},{1,1}}                                 @ a PostgreSQL array
        {{f,t},{t,t}}                                 @ a PostgreSQL array of booleans
        {0,1,1,1}                                     @ a flat PostgreSQL array
        0,1,1,1                                       @ cells with commas and no brackets
        0 , 1/1,1                                     @ commas, spaces and a row separator
        0 1\\n1 1                                     @ a line for each row
        """)
    void everyCommonWayToPrintABoardGivesTheSameBoard(String escapedText) throws BadRecord {
        String text = escapedText.translateEscapes();
        Board board = read(BoardEncoding.USUAL, "lights-out", text);

        assertThat(board).hasToString("#OOO");
        assertThat(board.size()).hasToString("2x2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        puzzle     @ text               @ start of the message
        lights-out @ [[0, 1], [1]]      @ row 2 of start has 1 cell, but row 1 has 2
        lights-out @ [[0, 1], 1, 1]     @ start has an item that is no list at row 2, column 1
        lights-out @ [[0, 1], [1, 1]    @ start has a list that is not closed at row 3, column 1
        lights-out @ [[0, 1]] [[1, 1]]  @ start has more after its list at row 2, column 1
        lights-out @ [[[0, 1], [1, 1]]] @ start has '[' at row 1, column 1
        lights-out @ [10, 11]           @ start has '10' at row 1, column 1
        lights-out @ [0, 1,, 1, 1]      @ start has ',' at row 1, column 3
        lights-out @ [0, 1, null, 1]    @ start has 'null' at row 1, column 3
        lights-out @ [0, 1, 1]          @ start has 3 cells, but size 2x2 needs 4
        lights-out @ {(0, 1), (1, 1)}   @ start has '(0' at row 1, column 1
        lights-out @ ((0, 1], (1, 1))   @ start has ']' at row 1, column 3
        lights-out @ {10,11}            @ start has '10' at row 1, column 1
        lights-out @ []                 @ start has no cells
        lights-out @ 1,010              @ start is '1,010': a spreadsheet seems to have rewritten it
        rgb        @ ['RGB', 'RGB']     @ start has 2 rows; rgb is one row
        rgb        @ [0, 1, 2]          @ start has '0' at position 1; expected R, G or B
        """)
    void aFaultIsReportedWithItsPosition(String puzzle, String text, String reason) {
        assertThatThrownBy(() -> read(BoardEncoding.USUAL, puzzle, text)).hasMessageStartingWith(reason);
    }

    @Test
    void theUsersSymbolsReplaceTheUsualSymbols() throws BadRecord {
        assertThat(read(new BoardEncoding("()", ""), "lights-out", "()/))")).hasToString("#OOO");
        assertThat(read(new BoardEncoding("tf", ""), "lights-out", "{{t,f},{f,f}}"))
                .hasToString("#OOO");
        assertThat(read(new BoardEncoding("10", ""), "lights-out", "01/11")).hasToString("O###");
        assertThat(read(new BoardEncoding("oO", "x"), "lights-out", "oO/XO")).hasToString("#O_O");
        assertThat(read(new BoardEncoding("021", ""), "lights-out+mod3", "[[0, 1], [2, 2]]"))
                .hasToString("0211");
        assertThat(read(new BoardEncoding(".x", ""), "rgb", "RGB")).hasToString("RGB");
        assertThatThrownBy(() -> read(new BoardEncoding(".#", ""), "lights-out", "01/11"))
                .hasMessageContaining("expected . or #");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        symbols | hole | what it shows
        x       | ''   | only one colour
        xx      | ''   | a repeated symbol
        .x      | x    | the hole is also a colour
        ' x'    | ''   | a space as a symbol
        x/      | ''   | a row separator as a symbol
        ''      | ab   | two symbols for a hole
        """)
    void symbolsThatCannotBeToldApartAreRefused(String symbols, String hole) {
        assertThatThrownBy(() -> new BoardEncoding(symbols, hole)).isInstanceOf(IllegalArgumentException.class);
    }
}
