package io.flipbatch.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.puzzle.row.Rgb;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the {@code window} and {@code switches} puzzles against a search that tries every combination of presses. */
class WiringsTest {
    private static final List<String> GOALS = List.of("dark", "lit", "uniform", "target");

    /** Solves a small instance by trying every combination of presses. It shares no code with the real solver. */
    private record ExhaustiveSearch(int colours, int[][] switches, String start, List<String> goals) {
        /** Returns statistics over the lengths of all solutions, which give both their number and the minimum. */
        IntSummaryStatistics ways() {
            IntSummaryStatistics ways = new IntSummaryStatistics();
            press(start.chars().map(digit -> digit - '0').toArray(), 0, 0, ways);
            return ways;
        }

        private void press(int[] lamps, int number, int presses, IntSummaryStatistics ways) {
            if (number == switches.length) {
                if (goals.stream()
                        .anyMatch(goal ->
                                IntStream.range(0, lamps.length).allMatch(i -> lamps[i] == goal.charAt(i) - '0'))) {
                    ways.accept(presses);
                }
                return;
            }
            for (int times = 0; times < colours; times++) {
                press(lamps, number + 1, presses + times, ways);
                for (int lamp : switches[number]) {
                    lamps[lamp] = (lamps[lamp] + 1) % colours;
                }
            }
        }

        int weigh(String row, String weights) {
            return IntStream.range(0, row.length())
                            .map(i -> (row.charAt(i) - '0') * (weights.charAt(i) - '0'))
                            .sum()
                    % colours;
        }
    }

    private static String digits(int length, int colours, Random random) {
        return Oracles.randomRow("012345678".substring(0, colours), length, random);
    }

    private static int[][] randomWiring(int lamps, int switches, Random random) {
        double density = 0.1 + 0.5 * random.nextDouble();
        return Stream.generate(() -> IntStream.range(0, lamps)
                        .filter(lamp -> random.nextDouble() < density)
                        .toArray())
                .limit(switches)
                .toArray(int[][]::new);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
    void minimaCountsAndProofsAgreeWithExhaustiveSearch(int colours) {
        Random random = new Random(colours);
        int mostSwitches = (int) (Math.log(5000) / Math.log(colours));
        Set<String> statuses = new HashSet<>();
        for (int round = 0; round < 400; round++) {
            String goal = GOALS.get(round % 4);
            boolean isWindow = round % 3 == 0;
            int k = 1 + random.nextInt(4);
            int lamps = isWindow ? k + random.nextInt(mostSwitches) : 1 + random.nextInt(mostSwitches);
            int[][] switches = isWindow
                    ? IntStream.rangeClosed(0, lamps - k)
                            .mapToObj(first -> IntStream.range(first, first + k).toArray())
                            .toArray(int[][]::new)
                    : randomWiring(lamps, random.nextInt(mostSwitches + 1), random);
            String start = digits(lamps, colours, random);
            String target = goal.equals("target") ? digits(lamps, colours, random) : "";
            String words = "+mod" + colours + "+" + (target.isEmpty() ? goal : "uniform");
            List<String> goals =
                    target.isEmpty() ? new PlainRules(colours, "", "", goal, 1, lamps).goals(start) : List.of(target);

            Instance instance = isWindow
                    ? Flipbatch.read("window" + words, start, target, k)
                    : Flipbatch.read("switches" + words, start, target, switches);

            check(instance, new ExhaustiveSearch(colours, switches, start, goals));
            statuses.add(instance.solve(Instance.DEFAULT_EFFORT).status());
        }
        assertThat(statuses).containsOnly("solved", "unsolvable");
    }

    private static void check(Instance instance, ExhaustiveSearch search) {
        IntSummaryStatistics ways = search.ways();
        assertThat(Oracles.solved(instance)).isEqualTo(ways.getCount() == 0 ? -1 : ways.getMin());
        assertThat(instance.solutionCount()).hasValue(BigInteger.valueOf(ways.getCount()));
        assertThat(instance.proof().isPresent()).isEqualTo(ways.getCount() == 0);
        instance.proof().ifPresent(weights -> {
            assertThat(List.of(search.switches()))
                    .allMatch(reach -> Arrays.stream(reach)
                                            .map(lamp -> weights.charAt(lamp) - '0')
                                            .sum()
                                    % search.colours()
                            == 0);
            assertThat(search.goals())
                    .noneMatch(goal -> search.weigh(goal, weights) == search.weigh(search.start(), weights));
            if (search.goals().size() > 1) {
                assertThat(search.weigh("1".repeat(weights.length()), weights)).isZero();
            }
        });
    }

    @Test
    void rgbIsAWindowOfThree() {
        Random random = new Random(3);
        for (int n = 3; n < 200; n++) {
            String row = new BoardGenerator(Rgb.PUZZLE, new Size.Row(n))
                    .solvable(random)
                    .start();
            for (String start : List.of(row, Oracles.randomRow("RGB", n, random))) {
                String digits = start.replace('R', '0').replace('G', '1').replace('B', '2');
                assertThat(Oracles.solved(Flipbatch.read("window+mod3+uniform", digits, "", 3)))
                        .isEqualTo(Oracles.solved("rgb", start, ""));
            }
        }
    }

    /**
     * Checks that wide moves take linear time in all. If each move took time for each of its cells, this test would not
     * finish in a reasonable time.
     */
    @Test
    void aWideWindowIsSolvedReplayedAndExplainedInOnePass() {
        Puzzle puzzle =
                Flipbatch.read("window+mod3", "0".repeat(400_000), "", 200_000).puzzle();
        BoardGenerator boards = new BoardGenerator(puzzle, new Size.Row(400_000));
        Setup solvable = boards.solvable(new Random(1));

        assertThat(Oracles.solved(puzzle.read(solvable))).isBetween(190_000, 210_000);
        assertThat(puzzle.read(boards.madeUnsolvable(solvable, new Random(1))).proof())
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        puzzle                        | side | presses
        lights-out+mod4+square+wrap   | 6    | 1
        lights-out+row-column         | 15   | 1
        lights-out+row-column+uniform | 49   | 20
        lights-out+mod6+row-column    | 8    | 5
        lights-out                    | 123  | 60
        """)
    void aLevelMadeWithFewPressesIsProvenHoweverManySolutionsItHas(String name, int side, int presses)
            throws BadRecord {
        Puzzle puzzle = Puzzles.named(name);
        Setup level = new BoardGenerator(puzzle, new Size.Grid(side, side)).withPresses(presses, new Random(side));

        assertThat(Oracles.solved(puzzle.read(level))).isEqualTo(presses);
    }
}
