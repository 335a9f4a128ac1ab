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

/** Factors shapes afresh, since a fault could hide behind one that another test left in the cache. */
class ChasedGridTest {
    @ParameterizedTest
    @CsvSource({"1,1", "4,4", "5,5", "16,8", "11,11", "14,14", "29,4", "71,8", "5,71", "8,129"})
    void aFreshShapeFindsTheTextbooksMinimum(int rows, int columns) {
        Size.Grid size = new Size.Grid(rows, columns);
        ChasedGrid shape = new ChasedGrid(size);
        Random random = new Random(size.cells());
        for (int round = 0; round < 10; round++) {
            String cells = round % 2 == 0
                    ? new BoardGenerator(LightsOut.PUZZLE, size)
                            .solvable(random)
                            .start()
                    : Oracles.randomRow("#O", size.cells(), random);
            Board board = Board.of(size, "#O", cells);
            Board narrow = columns > rows ? board.turned(Symmetry.DIAGONAL) : board;
            assertThat(fewest(shape, board.plane(1)))
                    .isEqualTo(Oracles.lightsOut(new Setup(narrow.size(), narrow.toString(), "").startRows()));
        }
    }

    /** The values are those of OEIS A075464. These shapes have too many solutions to visit. */
    @ParameterizedTest
    @CsvSource({"19, 141", "30, 376", "39, 561"})
    void aFreshShapePutsOutALitSquareInTheKnownNumberOfPresses(int side, int presses) {
        ChasedGrid shape = new ChasedGrid(new Size.Grid(side, side));
        assertThat(fewest(shape, Bits.zeros(side * side).not())).isEqualTo(presses);
    }

    private static int fewest(ChasedGrid shape, Bits lit) {
        return shape.solve(lit.toWords()) instanceof Coset coset
                ? ((Minimum.Proven) coset.minimum(Instance.DEFAULT_EFFORT, share -> {})).count()
                : -1;
    }
}
