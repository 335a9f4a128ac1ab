package io.flipbatch.report.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.registry.Puzzles;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests how the audit report draws a board. */
class BoardPictureTest {
    private static final Size SIZE = new Size.Grid(2, 5);

    @Test
    void nineColoursGetNineShadesAndAHoleGetsNoCell() throws BadRecord {
        Puzzle puzzle = Puzzles.named("lights-out+mod9");
        BoardPicture picture = BoardPicture.of(puzzle, Board.of(SIZE, puzzle.symbols(), "0123_45678"), List.of());

        assertThat(picture.cells())
                .extracting(BoardPicture.Cell::fill)
                .hasSize(9)
                .doesNotHaveDuplicates();
        assertThat(picture.cells().get(0)).isEqualTo(new BoardPicture.Cell(0, 0, "0", 0x2c3240, 0));
        assertThat(picture.cells().get(4))
                .extracting(BoardPicture.Cell::x, BoardPicture.Cell::y)
                .containsExactly(0, 26);
        assertThat(picture.cells().subList(0, 4))
                .extracting(BoardPicture.Cell::isPale)
                .containsExactly(false, true, false, false);
    }

    @Test
    void aCellShowsHowOftenItIsPressed() {
        Instance instance = Flipbatch.read("lights-out+mod9+1", "10/08", "");
        List<Move> moves = ((Outcome.Solved) instance.solve(0)).moves().stream().toList();

        assertThat(BoardPicture.of(instance.puzzle(), instance.start(), moves).cells())
                .extracting(BoardPicture.Cell::marks)
                .containsExactly(8, 0, 0, 1);
    }

    @Test
    void aPuzzleChoosesItsOwnShades() {
        Instance rgb = Flipbatch.read("rgb", "BGR", "");

        assertThat(BoardPicture.of(rgb.puzzle(), rgb.start(), List.of()).cells())
                .extracting(BoardPicture.Cell::fill)
                .containsExactly("#2f5fd0", "#1f7f42", "#c93434");
    }
}
