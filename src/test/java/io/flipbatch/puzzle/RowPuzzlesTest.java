package io.flipbatch.puzzle;

import static io.flipbatch.puzzle.Oracles.advanced;
import static io.flipbatch.puzzle.Oracles.distances;
import static io.flipbatch.puzzle.Oracles.everyRow;
import static io.flipbatch.puzzle.Oracles.randomRow;
import static io.flipbatch.puzzle.Oracles.solved;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.puzzle.row.Rgb;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the solvers of bulbs, rgb and Othello against breadth-first search and against the textbook methods. */
class RowPuzzlesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
    void bulbsAgreesWithSearchOnEveryTinyInstance(int n) {
        for (String start : everyRow("01", n)) {
            Map<String, Integer> distances = distances(
                    start,
                    row -> IntStream.range(0, n)
                            .mapToObj(at -> advanced(row, "01", i -> Math.abs(i - at) <= 1))
                            .toList());
            everyRow("01", n)
                    .forEach(target -> assertThat(solved("bulbs", start, target))
                            .as("%s to %s", start, target)
                            .isEqualTo(distances.getOrDefault(target, -1)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void rgbAgreesWithSearchOnEveryTinyInstance(int n) {
        for (String start : everyRow("RGB", n)) {
            Map<String, Integer> distances = distances(
                    start,
                    row -> IntStream.range(1, n - 1)
                            .mapToObj(at -> advanced(row, "RGB", i -> Math.abs(i - at) <= 1))
                            .toList());
            int fewest = Stream.of("R", "G", "B")
                    .map(colour -> distances.get(colour.repeat(n)))
                    .filter(Objects::nonNull)
                    .min(Integer::compare)
                    .orElse(-1);
            assertThat(solved("rgb", start, "")).as(start).isEqualTo(fewest);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void othelloAgreesWithSearchOnEveryTinyInstance(int n) {
        for (String start : everyRow("WB", n)) {
            distances(start, RowPuzzlesTest::flipsAndSwaps)
                    .forEach((target, fewest) -> assertThat(solved("othello", start, target))
                            .as("%s to %s", start, target)
                            .isEqualTo(fewest));
        }
    }

    private static List<String> flipsAndSwaps(String row) {
        List<String> next = new ArrayList<>();
        for (int i = 0; i < row.length(); i++) {
            for (int j = i; j < row.length(); j++) {
                Set<Integer> cells = new HashSet<>(List.of(i, j));
                if (i == j || row.charAt(i) != row.charAt(j)) {
                    next.add(advanced(row, "WB", cells::contains));
                }
            }
        }
        return next;
    }

    /** Returns row lengths near multiples of 64, where the solvers move to the next word, and some very long rows. */
    static IntStream sizes() {
        return Stream.of(
                        IntStream.rangeClosed(7, 18),
                        IntStream.rangeClosed(61, 68),
                        IntStream.rangeClosed(125, 131),
                        IntStream.rangeClosed(190, 194),
                        IntStream.rangeClosed(99_998, 100_000))
                .flatMapToInt(Function.identity());
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void eachSolverAgreesWithTheTextbookOnRandomRows(int n) {
        Random random = new Random(n);
        for (int round = 0; round < (n > 1000 ? 3 : 60); round++) {
            String start = randomRow("01", n, random);
            String target = randomRow("01", n, random);
            assertThat(solved("bulbs", start, target)).isEqualTo(Oracles.bulbs(start, target));
            String pieces = randomRow("WB", n, random);
            String wanted = randomRow("WWB", n, random);
            assertThat(solved("othello", pieces, wanted)).isEqualTo(Oracles.othello(pieces, wanted));
            for (String colours : List.of(
                    randomRow("RGB", n, random),
                    new BoardGenerator(Rgb.PUZZLE, new Size.Row(n))
                            .solvable(random)
                            .start())) {
                assertThat(solved("rgb", colours, "")).isEqualTo(Oracles.rgb(colours));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        puzzle  | length | unsolvable share
        bulbs   | 3      | 0
        bulbs   | 4      | 0
        bulbs   | 5      | 0.5
        rgb     | 6      | 0.888889
        rgb     | 7      | 0.666667
        rgb     | 8      | 0.666667
        othello | 5      | 0
        """)
    void theStatedUnsolvableShareMatchesACountOfAllRows(String name, int n, double share) throws BadRecord {
        Puzzle puzzle = Puzzles.named(name);
        String symbols = puzzle.symbols();
        String target = puzzle.targetRule() == Puzzle.Target.NONE
                ? ""
                : symbols.substring(0, 1).repeat(n);
        double counted = everyRow(symbols, n).stream()
                .mapToInt(start -> solved(name, start, target) < 0 ? 1 : 0)
                .average()
                .orElseThrow();

        assertThat(counted).isCloseTo(share, within(1e-6));
        assertThat(puzzle.randomUnsolvableRate(new Size.Row(n))).isCloseTo(share, within(1e-6));
    }
}
