package io.flipbatch.puzzle.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.Coset;
import io.flipbatch.algebra.Minimum;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Oracles;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the classic Lights Out solver against the textbook method and against published minima. Each test makes a new
 * solver, because a fault could hide behind a solver that another test left in the cache.
 */
class ChasedGridTest {
    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
            shows,                                rows, columns
            a single cell,                        1,    1
            16 solutions,                         4,    4
            the original game,                    5,    5
            the most cells for a look-up table,   16,   8
            the largest square with a table,      11,   11
            a square without a table,             14,   14
            a narrow board with a table,          29,   4
            a tall board,                         71,   8
            a wide board that is transposed,      5,    71
            a row of three words,                 8,    129
            """)
    void findsTheSameMinimumAsTheTextbookMethod(String shows, int rows, int columns) {
        Size.Grid size = new Size.Grid(rows, columns);
        ChasedGrid solver = new ChasedGrid(size);
        Random random = new Random(size.cells());
        for (int round = 0; round < 10; round++) {
            String cells = round % 2 == 0
                    ? new BoardGenerator(LightsOut.PUZZLE, size)
                            .solvable(random)
                            .start()
                    : Oracles.randomRow("#O", size.cells(), random);
            Board board = Board.of(size, "#O", cells);
            Board narrow = columns > rows ? board.turned(Symmetry.DIAGONAL) : board;
            assertThat(fewestPresses(solver, board.cellsInState(1)))
                    .isEqualTo(Oracles.lightsOut(new Setup(narrow.size(), narrow.toString(), "").startRows()));
        }
    }

    /** The expected values are from OEIS A075464. These boards have so many solutions that a search is needed. */
    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
            side, presses
            19,   141
            30,   376
            39,   561
            """)
    void turnsOffAFullyLitSquareInThePublishedNumberOfPresses(int side, int presses) {
        ChasedGrid solver = new ChasedGrid(new Size.Grid(side, side));
        assertThat(fewestPresses(solver, Bits.of(side * side, cell -> true))).isEqualTo(presses);
    }

    /** Returns the fewest presses that turn these lights off, or -1 if that is impossible. */
    private static int fewestPresses(ChasedGrid solver, Bits lit) {
        return solver.solve(lit.toWords()) instanceof Coset coset
                ? ((Minimum.Proven) coset.minimum(Instance.DEFAULT_EFFORT, share -> {})).count()
                : -1;
    }
}
