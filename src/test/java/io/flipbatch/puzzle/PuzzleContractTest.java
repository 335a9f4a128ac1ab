package io.flipbatch.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.puzzle.catalog.Puzzles;
import io.flipbatch.puzzle.spelling.Spelling;
import io.flipbatch.text.Span;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every puzzle in the catalog must do. A new puzzle is held to it by being listed there. */
class PuzzleContractTest {
    static Stream<Arguments> puzzlesAndSizes() {
        return Puzzles.ALL.stream()
                .flatMap(puzzle -> IntStream.of(4, 5, 8, 9, 17, 64, 68)
                        .mapToObj(n -> Arguments.of(
                                puzzle,
                                puzzle.smallest() instanceof Size.Grid ? new Size.Grid(n, n) : new Size.Row(n))));
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void solvableSetupsHaveMovesThatReplayAndSpoiltOnesHaveNone(Puzzle puzzle, Size size) {
        Random random = new Random(size.cells());
        for (int round = 0; round < 10; round++) {
            Setup setup = puzzle.solvable(size, random);
            Instance instance = puzzle.read(setup);
            Outcome.Solved solution = (Outcome.Solved) instance.solve(Instance.DEFAULT_EFFORT);

            instance.replay(solution);
            assertThat(instance.size()).isEqualTo(size);
            assertThat(instance.start()).hasToString(setup.start());
            if (puzzle.randomUnsolvableRate(size) > 0) {
                assertThat(puzzle.read(puzzle.spoil(setup, random)).solve(0)).isEqualTo(Outcome.UNSOLVABLE);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("puzzlesAndSizes")
    void aReplayRefusesWrongMoves(Puzzle puzzle, Size size) {
        Random random = new Random(1);
        Instance instance = Stream.generate(() -> puzzle.read(puzzle.solvable(size, random)))
                .filter(one -> !one.isGoal(one.start()))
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
    void onlySymbolsAreReadAndInEitherCase(Puzzle puzzle, Size size) {
        Setup setup = puzzle.solvable(size, new Random(2));
        String symbols = puzzle.read(setup).start().symbols();
        String separator = size instanceof Size.Grid ? "/" : "";
        byte[] start = String.join(separator, setup.startRows()).getBytes(UTF_8);
        for (int at : new int[] {1, start.length - 1}) {
            for (int b = 0; b < 256; b++) {
                byte[] changed = start.clone();
                changed[at] = (byte) b;
                boolean isSymbol = b < 128 && symbols.indexOf(Character.toUpperCase(b)) >= 0;
                assertThat(reads(puzzle, changed, setup.target()))
                        .as("byte %d at %d", b, at)
                        .isEqualTo(isSymbol);
            }
        }
    }

    private static boolean reads(Puzzle puzzle, byte[] start, String target) {
        try {
            Spelling.USUAL.read(puzzle, Span.of(start), Span.of(target), null);
            return true;
        } catch (BadRecord e) {
            return false;
        }
    }
}
