package io.flipbatch.puzzle;

import static io.flipbatch.puzzle.Oracles.solved;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the solver of classic Lights Out against breadth-first search, the textbook method and published values. */
class LightsOutTest {
    private static String text(List<String> rows) {
        return String.join("/", rows) + "/";
    }

    private static String allLit(int n) {
        return text(Collections.nCopies(n, "O".repeat(n)));
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,2", "1,5", "5,1", "2,2", "2,3", "3,2", "3,3", "2,5", "3,4", "4,4"})
    void agreesWithSearchOnEveryTinyBoard(int rows, int columns) {
        Map<String, Integer> distances = Oracles.distances(
                "#".repeat(rows * columns),
                board -> IntStream.range(0, rows * columns)
                        .mapToObj(at -> Oracles.advanced(
                                board,
                                "#O",
                                i -> Math.abs(i / columns - at / columns) + Math.abs(i % columns - at % columns) <= 1))
                        .toList());
        Size.Grid size = new Size.Grid(rows, columns);
        for (String board : Oracles.everyRow("#O", rows * columns)) {
            assertThat(solved("lights-out", text(new Setup(size, board, "").startRows()), ""))
                    .isEqualTo(distances.getOrDefault(board, -1));
        }
        assertThat(LightsOut.PUZZLE.randomUnsolvableRate(size))
                .isEqualTo(1 - distances.size() / Math.pow(2, rows * columns));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 63, 64, 65, 71, 127, 128, 129, 2000})
    void agreesWithTheTextbookOnRandomBoardsAndTheirTransposes(int length) {
        Random random = new Random(length);
        for (int width = 1; width <= (length > 200 ? 8 : 14); width++) {
            Size.Grid size = new Size.Grid(length, width);
            for (Setup setup : List.of(
                    new BoardGenerator(LightsOut.PUZZLE, size).solvable(random),
                    new Setup(size, Oracles.randomRow("#O", size.cells(), random), ""))) {
                List<String> rows = setup.startRows();
                List<String> transposed = IntStream.range(0, width)
                        .mapToObj(column -> rows.stream()
                                .map(row -> row.substring(column, column + 1))
                                .collect(joining()))
                        .toList();
                int expected = Oracles.lightsOut(rows);

                assertThat(solved("lights-out", String.join("/", rows), ""))
                        .as("%s", size)
                        .isEqualTo(expected);
                assertThat(solved("lights-out", text(transposed), ""))
                        .as("%s turned", size)
                        .isEqualTo(expected);
            }
        }
    }

    /** Compares the minimum for boards with every light on with the published sequence OEIS A075464. */
    @Test
    void allLitBoardsTakeTheKnownNumberOfPresses() {
        assertThat(IntStream.concat(IntStream.rangeClosed(1, 20), IntStream.of(30, 39))
                        .map(n -> solved("lights-out", allLit(n), "")))
                .containsExactly(
                        1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 376, 561);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        side | nullity
        4    | 4
        5    | 2
        10   | 0
        19   | 16
        30   | 20
        39   | 32
        61   | 40
        65   | 42
        79   | 64
        """)
    void squareBoardsHaveTheirKnownNullity(int n, int nullity) {
        assertThat(LightsOut.PUZZLE.solutionCount(new Size.Grid(n, n))).isEqualTo(BigInteger.TWO.pow(nullity));
    }

    @Test
    void everyTenByTenBoardHasExactlyOneSolution() {
        // If each single light can be switched off alone, then every combination of lights can be switched off.
        for (int cell = 0; cell < 100; cell++) {
            Setup oneLight = new Setup(new Size.Grid(10, 10), "#".repeat(cell) + "O" + "#".repeat(99 - cell), "");
            Instance board = LightsOut.PUZZLE.read(oneLight);

            assertThat(solved(board)).isPositive().isEqualTo(Oracles.lightsOut(oneLight.startRows()));
            assertThat(board.everySolution()).hasSize(1);
        }
    }

    @Test
    void aTargetIsReachedByThePressesThatClearTheDifference() {
        assertThat(solved("lights-out", "O#O/###/##O", "101/010/000"))
                .isEqualTo(Oracles.lightsOut(List.of("###", "#O#", "##O")));
    }

    @ParameterizedTest
    @ValueSource(ints = {61, 65})
    void theHardestSquaresAreProvenWithinTheDefaultEffort(int n) {
        Setup setup = new BoardGenerator(LightsOut.PUZZLE, new Size.Grid(n, n)).solvable(new Random(n));
        List<String> upsideDown = new ArrayList<>(setup.startRows());
        Collections.reverse(upsideDown);

        assertThat(solved("lights-out", text(setup.startRows()), ""))
                .isEqualTo(solved("lights-out", text(upsideDown), ""));
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 19, 39, 61})
    void anUnprovenBoardNamesAnEffortThatProvesIt(int n) {
        Instance board = LightsOut.PUZZLE.read(
                new BoardGenerator(LightsOut.PUZZLE, new Size.Grid(n, n)).solvable(new Random(n)));
        long effort = ((Outcome.Unproven) board.solve(100)).effort().orElseThrow();

        assertThat(board.solve(effort)).isInstanceOf(Outcome.Solved.class);
        assertThat(board.solve(effort / 20)).isInstanceOf(Outcome.Unproven.class);
    }

    @Test
    void aBoardThatIsTooHardToProveIsStillKnownToBeSolvableOrNot() {
        Setup solvable = new BoardGenerator(LightsOut.PUZZLE, new Size.Grid(79, 79)).solvable(new Random(1));
        Setup spoilt = new BoardGenerator(LightsOut.PUZZLE, solvable.size()).madeUnsolvable(solvable, new Random(1));

        assertThat(((Outcome.Unproven) LightsOut.PUZZLE.read(solvable).solve(Instance.DEFAULT_EFFORT)).effort())
                .hasValue(200_000_000_000L);
        Outcome.Unproven lit = (Outcome.Unproven) Flipbatch.solve("lights-out", allLit(79));
        assertThat(2629).isBetween(lit.atLeast(), lit.atMost());
        assertThat(LightsOut.PUZZLE.read(spoilt).solve(0)).isEqualTo(Outcome.UNSOLVABLE);
        assertThat(solved("lights-out", allLit(79).replace('O', '#'), "")).isZero();
        assertThat(((Outcome.Unproven)
                                Flipbatch.read("lights-out", allLit(123), "").solve(Long.MAX_VALUE))
                        .effort())
                .isEmpty();
    }

    @Test
    void everySquareUpToSide122CanBeProvenWithSomeEffort() {
        for (int n = 1; n <= 122; n++) {
            Outcome outcome = Flipbatch.read("lights-out", allLit(n), "").solve(0);

            assertThat(outcome instanceof Outcome.Unproven unproven
                            && unproven.effort().isEmpty())
                    .as("%d", n)
                    .isFalse();
        }
    }
}
