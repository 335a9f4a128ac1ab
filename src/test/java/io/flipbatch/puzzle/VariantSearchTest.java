package io.flipbatch.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests every combination of Lights Out rules against breadth-first search, with and without holes and targets. */
class VariantSearchTest {
    private static final List<String> PRESSES = List.of(
            "plus", "diagonal", "square", "knight", "row-column", "011/010/000", "01010/10101/01010", "101", "1/1/0");

    /** Returns board shapes that are small enough to search completely with this many colours. A hole is {@code _}. */
    private static List<String> shapes(int colours) {
        return switch (colours) {
            case 2 -> List.of("0", "00/00", "000/000/000", "00000/00000", "0/0/0/0/0", "0_00/000_/_000");
            case 3 -> List.of("00/00/00", "00000", "0_0/_00/00_");
            case 4 -> List.of("000/000", "0_0/_0_/0_0");
            default -> List.of("00/00", "000", "_0_/_00/___");
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
    void agreesWithSearchForEveryCombinationOfRules(int colours) throws BadRecord {
        Random random = new Random(colours);
        for (String shape : shapes(colours)) {
            String[] rows = shape.split("/");
            for (String press : PRESSES) {
                for (String edges : List.of("clip", "wrap", "inside")) {
                    for (String goal : List.of("dark", "lit", "uniform")) {
                        PlainRules rules = new PlainRules(colours, press, edges, goal, rows.length, rows[0].length());
                        String places = String.join("", rows);
                        boolean withTarget = random.nextInt(4) == 0;
                        check(rules, places, withTarget ? rules.random(places, random) : "", random);
                    }
                }
            }
        }
    }

    private static void check(PlainRules rules, String shape, String target, Random random) throws BadRecord {
        Map<String, Integer> distances = rules.distances(target.isEmpty() ? rules.goals(shape) : List.of(target));
        List<String> solvable = List.copyOf(distances.keySet());
        for (int round = 0; round < 8; round++) {
            String start = round % 2 == 0 ? solvable.get(random.nextInt(solvable.size())) : rules.random(shape, random);
            Instance instance = rules.read(start, target);
            int expected = distances.getOrDefault(start, -1);

            assertThat(Oracles.solved(instance))
                    .as("%s from %s to %s", rules, start, target)
                    .isEqualTo(expected);
            if (expected < 0 && round < 4) {
                Oracles.assertObstructed(instance);
            }
            if (round < 2) {
                assertThat(fewestOfAllSolutions(instance))
                        .as("%s from %s", rules, start)
                        .isEqualTo(expected);
            }
        }
        Instance emptyBoard = rules.read(shape, target);
        double boards = Math.pow(rules.colours(), shape.replace("_", "").length());

        assertThat(emptyBoard
                        .specificUnsolvableRate()
                        .orElseGet(() -> emptyBoard.puzzle().randomUnsolvableRate(emptyBoard.size())))
                .as("%s on %s to %s", rules, shape, target)
                .isEqualTo(1 - distances.size() / boards);
        for (int at = 0; at < shape.length(); at++) {
            assertThat(emptyBoard.moveAt(at) == null).isEqualTo(rules.reach(shape, at) == null);
        }
    }

    private static int fewestOfAllSolutions(Instance instance) {
        return instance.everySolution()
                .mapToInt(counts -> Arrays.stream(counts).sum())
                .min()
                .orElse(-1);
    }
}
