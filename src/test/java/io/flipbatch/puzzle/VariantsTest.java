package io.flipbatch.puzzle;

import static io.flipbatch.puzzle.Oracles.solved;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.flipbatch.Flipbatch;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.lightsout.LightsOut;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests Lights Out variants on boards that are too large for breadth-first search, by comparing different methods. */
@Tag("slow")
class VariantsTest {
    private static Puzzle variant(String words) throws BadRecord {
        return Puzzles.named("lights-out+" + words);
    }

    private static Instance solvable(Puzzle puzzle, Size size) {
        return puzzle.read(new BoardGenerator(puzzle, size).solvable(new Random(size.cells())));
    }

    /**
     * Compares two solvers on the same rules. The classic press is solved by light chasing, but the same press written
     * as the drawing 010/111/010 is solved by general linear algebra.
     */
    @ParameterizedTest
    @ValueSource(strings = {"dark", "lit", "uniform"})
    void theGeneralSolverAgreesWithLightChasing(String goal) throws BadRecord {
        Puzzle chased = variant(goal);
        Puzzle general = variant("010/111/010+" + goal);
        Random random = new Random(1);
        for (int rows = 1; rows <= 19; rows++) {
            for (int columns : new int[] {rows, 4, 5, 14, 71}) {
                Size size = new Size.Grid(rows, columns);
                String randomBoard = Oracles.randomRow("#O", size.cells(), random);
                Setup solvable = new BoardGenerator(chased, size).solvable(random);
                for (Setup setup : List.of(
                        solvable, new Setup(size, randomBoard, ""), new Setup(size, randomBoard, solvable.start()))) {
                    assertThat(solved(general.read(setup))).as("%s", size).isEqualTo(solved(chased.read(setup)));
                }
                assertThat(general.randomUnsolvableRate(size)).isEqualTo(chased.randomUnsolvableRate(size));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9})
    void moreColoursAgreeWithTryingEveryTopRow(int colours) throws BadRecord {
        Puzzle puzzle = variant("mod" + colours);
        Random random = new Random(colours);
        for (int rows : new int[] {4, 5, 8, 9, 11, 14, 29, 71}) {
            Size size = new Size.Grid(rows, 4);
            Setup randomBoard = new Setup(size, Oracles.randomRow(puzzle.symbols(), size.cells(), random), "");
            for (Setup setup : List.of(randomBoard, new BoardGenerator(puzzle, size).solvable(random))) {
                assertThat(solved(puzzle.name(), String.join("/", setup.startRows()), ""))
                        .as("%s", size)
                        .isEqualTo(Oracles.lightsOut(setup.startRows(), colours));
            }
        }
    }

    @Test
    void aLargeUniformBoardNearOneGoalNeedsNoProofForTheOther() throws BadRecord {
        Instance lit = variant("uniform").of(new Board(new Size.Grid(79, 79), "#O", cell -> 1), null);
        Board board = lit.start();
        lit.moveAt(1000).playOn(board);

        assertThat(solved(lit.puzzle().of(board, null))).isOne();
    }

    @ParameterizedTest
    @CsvSource({"bulbs, 111", "rgb, mod3+111+inside+uniform"})
    void aRowPuzzleAgreesWithTheEquivalentVariantOnOneRow(String name, String words) throws BadRecord {
        Puzzle row = Puzzles.named(name);
        Puzzle general = Puzzles.named("lights-out+" + words);
        Random random = new Random(2);
        for (int n = 3; n < 140; n++) {
            Size size = new Size.Grid(1, n);
            Setup solvable = new BoardGenerator(row, new Size.Row(n)).solvable(random);
            for (Setup setup : List.of(solvable, solvable.withStart(Oracles.randomRow(row.symbols(), n, random)))) {
                Instance fast = row.read(setup);
                Board target = fast.target() != null ? new Board(size, general.symbols(), fast.goal()::state) : null;

                assertThat(solved(general.of(new Board(size, general.symbols(), fast.start()::state), target)))
                        .isEqualTo(solved(fast))
                        .isEqualTo(fast.everySolution()
                                .mapToInt(counts -> Arrays.stream(counts).sum())
                                .min()
                                .orElse(-1));
            }
            assertThat(general.randomUnsolvableRate(size))
                    .isCloseTo(row.randomUnsolvableRate(solvable.size()), within(1e-15));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        variant            | side | number of solutions
        mod3               | 5    | 27
        mod3               | 10   | 1
        square             | 10   | 1
        square             | 8    | 32768
        wrap               | 10   | 65536
        wrap               | 12   | 65536
        wrap               | 17   | 65536
        row-column         | 9    | 65536
        mod4               | 5    | 16
        mod6+square+inside | 9    | 1
        """)
    void theMinimumIsTheLeastOfAllSolutions(String words, int n, int solutions) throws BadRecord {
        Size size = new Size.Grid(n, n);
        Instance board = solvable(variant(words), size);

        assertThat(board.puzzle().solutionCount(size).doubleValue()).isEqualTo(solutions);
        assertThat(board.everySolution()
                        .mapToInt(counts -> Arrays.stream(counts).sum())
                        .min())
                .hasValue(solved(board));
    }

    /** A search of all solutions would take from 2^21 to 2^1250 steps. Turning the board changes the plan. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        variant            | size
        square             | 11x11
        square             | 20x20
        mod4+square        | 5x8
        square             | 2x1250
        mod3               | 50x50
        square+inside      | 50x50
        mod9+square+inside | 50x50
        """)
    /**
     * Uses boards with 2^21 to 2^1250 solutions. A rotated board is searched in a different order, so solving it too
     * gives a second opinion on the minimum.
     */
    void largeBoardsAreProvenAtTheDefaultEffort(String words, String size) throws BadRecord {
        Instance board = solvable(variant(words), Size.parse(size).orElseThrow());

        assertThat(solved(board))
                .isEqualTo(solved(board.puzzle().of(board.start().turned(Symmetry.QUARTER_TURN), null)));
    }

    @Test
    void anUnprovenBoardNamesAnEffortThatProvesIt() throws BadRecord {
        Instance board = solvable(variant("wrap+uniform"), new Size.Grid(10, 10));
        long effort = ((Outcome.Unproven) board.solve(100)).effort().orElseThrow();

        assertThat(board.solve(effort)).isInstanceOf(Outcome.Solved.class);
        assertThat(board.solve(effort / 2)).isInstanceOf(Outcome.Unproven.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        variant            | side | goal colour
        row-column         | 49   | 0
        row-column+uniform | 49   | 1
        mod3+square+lit    | 50   | 2
        uniform            | 123  | 1
        lit                | 123  | 1
        """)
    void aSolvedBoardTakesNoMovesEvenAtASizeTooLargeToProve(String words, int n, int colour) throws BadRecord {
        Size size = new Size.Grid(n, n);
        Puzzle puzzle = variant(words);

        assertThat(((Outcome.Unproven) solvable(puzzle, size).solve(Long.MAX_VALUE)).effort())
                .isEmpty();
        assertThat(puzzle.of(new Board(size, puzzle.symbols(), cell -> colour), null)
                        .solve(0)
                        .answer())
                .hasValue(0);
    }

    @Test
    void aBoardThatNeedsEliminationHasAtMost2500Cells() throws BadRecord {
        String board = ("0".repeat(41) + "/").repeat(60) + "0".repeat(41);
        Span holed = Span.of(board.replaceFirst("0", "_"));

        assertThat(solved("lights-out+uniform", board, "")).isZero();
        assertThatThrownBy(() -> Flipbatch.solve("lights-out+wrap", board))
                .hasMessage("start is 61x41; a board of lights-out+wrap has at most 2,500 cells");
        assertThatThrownBy(() -> new BoardEncoding("", "_").read(LightsOut.PUZZLE, holed, Span.EMPTY, null))
                .hasMessage("start is 61x41; a board with holes has at most 2,500 cells");
    }

    @Test
    void aReplayRefusesAPressThatTheBoardDoesNotHave() {
        Move press = Flipbatch.read("lights-out+square+inside", "000/000/000/000", "")
                .moveAt(7);
        Board small = Board.of(new Size.Grid(3, 3), "#O", "#########");
        Board holed = Board.of(new Size.Grid(4, 3), "#O", "#######_####");

        assertThatIllegalStateException().isThrownBy(() -> press.playOn(small)).withMessage("r3c2 cannot be pressed");
        assertThatIllegalStateException().isThrownBy(() -> press.playOn(holed));
    }
}
