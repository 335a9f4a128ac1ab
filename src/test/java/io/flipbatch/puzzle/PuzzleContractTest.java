package io.flipbatch.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.algebra.Coset;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks the behaviour that every puzzle and every variant must have. A new puzzle is tested here automatically, as
 * soon as it is listed in {@link Puzzles}.
 */
class PuzzleContractTest {
    private static final List<String> VARIANTS = List.of(
            "lit",
            "uniform",
            "square",
            "mod3+lit",
            "mod4+row-column+uniform",
            "mod6+011/010/000+wrap",
            "mod9+square+inside");

    static Stream<Arguments> puzzlesAndSizes() throws BadRecord {
        List<Puzzle> puzzles = new ArrayList<>(Puzzles.ALL);
        for (String words : VARIANTS) {
            puzzles.add(Puzzles.named("lights-out+" + words));
        }
        for (String name : List.of("window+mod3+uniform", "window+mod4+lit", "switches+mod6+uniform")) {
            puzzles.add(Puzzles.named(name));
        }
        return puzzles.stream().flatMap(PuzzleContractTest::atSeveralSizes);
    }

    private static Stream<Arguments> atSeveralSizes(Puzzle puzzle) {
        boolean allowsLargeBoards = puzzle.mostCells() >= 68 * 68;
        IntStream sides = allowsLargeBoards ? IntStream.of(4, 5, 8, 9, 17, 64, 68) : IntStream.of(3, 4, 6);
        return sides.mapToObj(side -> {
            Size size = puzzle.isGrid() ? new Size.Grid(side, side) : new Size.Row(side);
            return Arguments.of(
                    new BoardGenerator(puzzle, size)
                            .withRandomMoves(new Random(side))
                            .puzzle(),
                    size);
        });
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void solvableCasesHaveSolutionsThatReplayAndUnsolvableCasesHaveProofs(Puzzle puzzle, Size size) {
        Random random = new Random(size.cells());
        for (int round = 0; round < 10; round++) {
            Setup setup = new BoardGenerator(puzzle, size).solvable(random);
            Instance instance = puzzle.read(setup);
            Outcome.Solved solution = (Outcome.Solved) instance.solve(Instance.DEFAULT_EFFORT);

            instance.replay(solution);
            assertThat(solution.minimum()).isLessThanOrEqualTo((puzzle.symbols().length() - 1) * size.cells());
            assertThat(instance.puzzle()).isEqualTo(puzzle);
            assertThat(instance.target() != null).isEqualTo(!setup.target().isEmpty());
            assertThat(instance.isGoal(instance.goal())).isTrue();
            assertThat(instance.size()).isEqualTo(size);
            assertThat(instance.start()).hasToString(setup.start());
            if (puzzle.randomUnsolvableRate(size) > 0) {
                Instance unsolvable =
                        puzzle.read(new BoardGenerator(puzzle, setup.size()).madeUnsolvable(setup, random));
                assertThat(unsolvable.solve(0)).isEqualTo(Outcome.UNSOLVABLE);
                Oracles.assertObstructed(unsolvable);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void aReplayRejectsAMissingMoveOrAWrongMinimum(Puzzle puzzle, Size size) {
        Random random = new Random(1);
        Instance instance = Stream.generate(() -> puzzle.read(new BoardGenerator(puzzle, size).solvable(random)))
                .filter(candidate -> !candidate.isGoal(candidate.start()))
                .findFirst()
                .orElseThrow();
        Outcome.Solved right = (Outcome.Solved) instance.solve(Instance.DEFAULT_EFFORT);

        assertThatThrownBy(() -> instance.replay(new Outcome.Solved(
                        right.minimum() - 1, () -> right.moves().stream().skip(1))))
                .isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> instance.replay(new Outcome.Solved(right.minimum() + 1, right.moves())))
                .isInstanceOf(IllegalStateException.class);
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void onlyThePuzzlesSymbolsAreAcceptedInUpperOrLowerCase(Puzzle puzzle, Size size) {
        Setup setup = new BoardGenerator(puzzle, size).solvable(new Random(2));
        String symbols = puzzle.read(setup).start().symbols();
        String separator = size instanceof Size.Grid ? "/" : "";
        byte[] start = String.join(separator, setup.startRows()).getBytes(UTF_8);
        for (int at : new int[] {1, start.length - 1}) {
            for (int b = 0; b < 256; b++) {
                byte[] changed = start.clone();
                changed[at] = (byte) b;
                boolean isSymbol = b < 128 && symbols.indexOf(Character.toUpperCase(b)) >= 0;
                assertThat(isAccepted(puzzle, changed, setup.target()))
                        .as("byte %d at %d", b, at)
                        .isEqualTo(isSymbol);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void aMoveChangesTheBoardAndCanBeUndone(Puzzle puzzle, Size size) {
        Instance instance = puzzle.read(new BoardGenerator(puzzle, size).solvable(new Random(3)));
        Board board = instance.start();
        String start = board.toString();
        for (int cell = 0; cell < Math.min(80, size.cells()); cell++) {
            Move move = instance.moveAt(cell);
            if (move != null) {
                move.playOn(board);
                assertThat(board.toString()).isNotEqualTo(start);
                move.undoOn(board);
                assertThat(board).hasToString(start);
                assertThat(move.numbers(size)).containsExactly(cell);
            }
        }
        assertThat(instance.moveAt(-1)).isNull();
        assertThat(instance.moveAt(size.cells())).isNull();
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void aSymmetryOfThePuzzleKeepsTheAnswer(Puzzle puzzle, Size square) throws BadRecord {
        Size size = square instanceof Size.Grid ? new Size.Grid(3, square.columns()) : square;
        Instance instance = puzzle.read(new BoardGenerator(puzzle, size).solvable(new Random(4)));
        for (Symmetry symmetry : puzzle.symmetries()) {
            Instance turned = puzzle.of(
                    instance.start().turned(symmetry),
                    instance.target() != null ? instance.goal().turned(symmetry) : null);

            assertThat(Oracles.solved(turned)).as("%s", symmetry).isEqualTo(Oracles.solved(instance));
        }
        assertThat(puzzle.symmetries()).startsWith(Symmetry.IDENTITY);
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void everyListedSolutionReachesAGoalAndNoneIsMissing(Puzzle puzzle, Size size) {
        Instance instance = puzzle.read(new BoardGenerator(puzzle, size).solvable(new Random(5)));
        if (puzzle.wiring(size).isEmpty()) {
            assertThat(instance.solutions()).isEmpty();
            return;
        }
        if (puzzle.solutionCount(size).doubleValue() > 1000) {
            return;
        }
        List<int[]> solutions = instance.everySolution().toList();
        assertThat(((Coset) instance.solutions().orElseThrow()).count()).isEqualTo(solutions.size());
        Map<String, Long> countByFinalBoard =
                solutions.stream().collect(groupingBy(counts -> played(instance, counts), counting()));

        assertThat(countByFinalBoard.keySet())
                .isNotEmpty()
                .allMatch(end -> instance.isGoal(Board.of(size, puzzle.symbols(), end)));
        assertThat(countByFinalBoard.values())
                .containsOnly(puzzle.solutionCount(size).longValue());
        assertThat(solutions.stream().map(Arrays::toString)).doesNotHaveDuplicates();
        assertThat(solutions.stream()
                        .mapToInt(counts -> Arrays.stream(counts).sum())
                        .min())
                .hasValue(Oracles.solved(instance));
    }

    private static String played(Instance instance, int[] counts) {
        Board board = instance.start();
        for (int cell = 0; cell < counts.length; cell++) {
            for (int times = 0; times < counts[cell]; times++) {
                instance.moveAt(cell).playOn(board);
            }
        }
        return board.toString();
    }

    private static boolean isAccepted(Puzzle puzzle, byte[] start, String target) {
        try {
            BoardEncoding.USUAL.read(puzzle, Span.of(start), Span.of(target), null);
            return true;
        } catch (BadRecord e) {
            return false;
        }
    }
}
