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
import org.junit.jupiter.params.provider.ValueSource;

class BoardEncodingTest {
    private static Board read(BoardEncoding spelling, String puzzle, String text) throws BadRecord {
        return spelling.read(Puzzles.named(puzzle), Span.of(text.replace('~', '\n')), Span.EMPTY, new Size.Grid(2, 2))
                .start();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[0, 1], [1, 1]]",
                "[[false, true], [True, TRUE]]",
                "[[0 1]~ [1 1]]",
                "[[0. 1.]~ [1. 1.]]",
                "array([[0, 1],~       [1, 1]], dtype=int8)",
                "[array([0, 1]) array([1, 1])]",
                "[\"01\", \"11\"]",
                "['#O' 'oo']",
                "[['#', 'O'], ['O', 'O']]",
                "[0, 1, 1, 1,]",
                "((0, 1), (1, 1))",
                "[(0, 1), (1, 1)]",
                "([0, 1], [1, 1])",
                "(array([0, 1]), array([1, 1]))",
                "('01', '11')",
                "(False, True, True, True)",
                "{{0,1},{1,1}}",
                "{{f,t},{t,t}}",
                "{0,1,1,1}",
                "0,1,1,1",
                "0 , 1/1,1",
                "0 1~1 1"
            })
    void theseAreAllOneBoard(String text) throws BadRecord {
        Board board = read(BoardEncoding.USUAL, "lights-out", text);

        assertThat(board).hasToString("#OOO");
        assertThat(board.size()).hasToString("2x2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        lights-out @ [[0, 1], [1]]       @ row 2 of start has 1 cell, but row 1 has 2
        lights-out @ [[0, 1], 1, 1]      @ start has an item that is no list at row 2, column 1
        lights-out @ [[0, 1], [1, 1]     @ start has a list that is not closed at row 3, column 1
        lights-out @ [[0, 1]] [[1, 1]]   @ start has more after its list at row 2, column 1
        lights-out @ [[[0, 1], [1, 1]]]  @ start has '[' at row 1, column 1
        lights-out @ [10, 11]            @ start has '10' at row 1, column 1
        lights-out @ [0, 1,, 1, 1]       @ start has ',' at row 1, column 3
        lights-out @ [0, 1, null, 1]     @ start has 'null' at row 1, column 3
        lights-out @ [0, 1, 1]           @ start has 3 cells, but size 2x2 needs 4
        lights-out @ {(0, 1), (1, 1)}    @ start has '(0' at row 1, column 1
        lights-out @ ((0, 1], (1, 1))    @ start has ']' at row 1, column 3
        lights-out @ {10,11}             @ start has '10' at row 1, column 1
        lights-out @ []                  @ start has no cells
        lights-out @ 1,010               @ start is '1,010': a spreadsheet seems to have rewritten it
        rgb        @ ['RGB', 'RGB']      @ start has 2 rows; rgb is one row
        rgb        @ [0, 1, 2]           @ start has '0' at position 1; expected R, G or B
        """)
    void aFaultIsNamedWithItsPlace(String puzzle, String text, String reason) {
        assertThatThrownBy(() -> read(BoardEncoding.USUAL, puzzle, text)).hasMessageStartingWith(reason);
    }

    @Test
    void ownSymbolsReplaceAllOthers() throws BadRecord {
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
    @CsvSource({"x, ''", "xx, ''", ".x, x", "' x', ''", "x/, ''", "'', ab"})
    void symbolsThatCannotBeToldApartAreRefused(String symbols, String hole) {
        assertThatThrownBy(() -> new BoardEncoding(symbols, hole)).isInstanceOf(IllegalArgumentException.class);
    }
}
