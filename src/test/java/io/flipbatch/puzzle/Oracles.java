package io.flipbatch.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.algebra.UnsolvabilityProof;
import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Slow, plain ways to the right answer. They work on strings, and share nothing with the solvers. */
public final class Oracles {
    private Oracles() {}

    /** Every row of {@code length} symbols. */
    public static List<String> everyRow(String symbols, int length) {
        return length == 0
                ? List.of("")
                : everyRow(symbols, length - 1).stream()
                        .flatMap(row -> symbols.chars().mapToObj(c -> row + (char) c))
                        .toList();
    }

    public static String randomRow(String symbols, int length, Random random) {
        StringBuilder row = new StringBuilder();
        random.ints(length, 0, symbols.length()).forEach(i -> row.append(symbols.charAt(i)));
        return row.toString();
    }

    /** Breadth-first search: the fewest moves from {@code start} to each position that can be reached. */
    static Map<String, Integer> distances(String start, Function<String, List<String>> moves) {
        Map<String, Integer> distances = new HashMap<>(Map.of(start, 0));
        for (Queue<String> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            String here = queue.remove();
            for (String next : moves.apply(here)) {
                if (distances.putIfAbsent(next, distances.get(here) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    /** The row with some cells moved on to the next symbol. */
    static String advanced(String row, String symbols, IntPredicate cells) {
        char[] next = row.toCharArray();
        IntStream.range(0, next.length)
                .filter(cells)
                .forEach(i -> next[i] = symbols.charAt((symbols.indexOf(next[i]) + 1) % symbols.length()));
        return new String(next);
    }

    public static int bulbs(String start, String target) {
        int best = -1;
        for (int first = 0; first < 2; first++) {
            char[] row = (" " + start + " ").toCharArray();
            int presses = 0;
            for (int i = 1; i <= start.length(); i++) {
                if (i == 1 ? first == 1 : row[i - 1] != target.charAt(i - 2)) {
                    presses++;
                    row[i - 1] ^= 1;
                    row[i] ^= 1;
                    row[i + 1] ^= 1;
                }
            }
            best = new String(row, 1, start.length()).equals(target) ? smaller(best, presses) : best;
        }
        return best;
    }

    public static int rgb(String start) {
        int best = -1;
        for (int goal = 0; goal < 3; goal++) {
            int[] row = start.chars().map("RGB"::indexOf).toArray();
            int presses = 0;
            for (int i = 0; i + 2 < row.length; i++) {
                for (; row[i] != goal; presses++) {
                    row[i] = (row[i] + 1) % 3;
                    row[i + 1] = (row[i + 1] + 1) % 3;
                    row[i + 2] = (row[i + 2] + 1) % 3;
                }
            }
            best = row[row.length - 2] == goal && row[row.length - 1] == goal ? smaller(best, presses) : best;
        }
        return best;
    }

    public static int othello(String start, String target) {
        long[] wrong = new long[2];
        IntStream.range(0, start.length())
                .filter(i -> start.charAt(i) != target.charAt(i))
                .forEach(i -> wrong[start.charAt(i) == 'W' ? 0 : 1]++);
        return (int) Math.max(wrong[0], wrong[1]);
    }

    /** Tries every top row. */
    public static int lightsOut(List<String> rows) {
        int columns = rows.get(0).length();
        int[] lit = rows.stream()
                .mapToInt(row -> Integer.parseInt(row.replace('O', '1').replace('#', '0'), 2))
                .toArray();
        int best = -1;
        for (int top = 0; top < 1 << columns; top++) {
            int above = 0;
            int here = top;
            int presses = 0;
            for (int row : lit) {
                presses += Integer.bitCount(here);
                int below = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & ((1 << columns) - 1);
                above = here;
                here = below;
            }
            best = here == 0 ? smaller(best, presses) : best;
        }
        return best;
    }

    /** Tries every top row, on a board of digits. */
    static int lightsOut(List<String> rows, int colours) {
        int columns = rows.get(0).length();
        int best = -1;
        for (String top : everyRow("012345678".substring(0, colours), columns)) {
            // A margin of unpressed cells stands above the board and on both sides.
            int[] above = new int[columns + 2];
            int[] here = ("0" + top + "0").chars().map(digit -> digit - '0').toArray();
            int presses = 0;
            for (String row : rows) {
                int[] below = new int[columns + 2];
                for (int i = 1; i <= columns; i++) {
                    presses += here[i];
                    below[i] = Math.floorMod(
                            '0' - row.charAt(i - 1) - above[i] - here[i - 1] - here[i] - here[i + 1], colours);
                }
                above = here;
                here = below;
            }
            best = Arrays.stream(here).sum() == 0 ? smaller(best, presses) : best;
        }
        return best;
    }

    private static int smaller(int best, int count) {
        return best < 0 ? count : Math.min(best, count);
    }

    /** The solver's answer, with its moves replayed. */
    public static int solved(String puzzle, String start, String target) {
        return solved(Flipbatch.read(puzzle, start, target));
    }

    public static int solved(Instance instance) {
        Outcome outcome = instance.solve(Instance.DEFAULT_EFFORT);
        if (outcome instanceof Outcome.Solved solution) {
            instance.replay(solution);
        }
        return outcome.answer().orElseThrow();
    }

    /**
     * Holds an unsolvable instance's weights to its moves: none changes the weighted sum, and no goal has the start's.
     */
    public static void assertObstructed(Instance instance) {
        int colours = instance.puzzle().symbols().length();
        int cells = instance.size().cells();
        int[] weights = Modulus.of(colours)
                .digits(((UnsolvabilityProof) instance.solutions().orElseThrow()).weights(), cells);
        ToIntFunction<Board> sum = board -> IntStream.range(0, cells)
                        .map(cell -> weights[cell] * Math.max(0, board.state(cell)))
                        .sum()
                % colours;
        Board board = instance.start();
        int start = sum.applyAsInt(board);
        for (int number = 0; number < Math.min(200, instance.puzzle().moveCount(instance.size())); number++) {
            Optional.ofNullable(instance.moveAt(number)).ifPresent(move -> move.playOn(board));
            assertThat(sum.applyAsInt(board)).isEqualTo(start);
        }
        Stream<Board> goals = instance.target() != null
                ? Stream.of(instance.goal())
                : Arrays.stream(instance.puzzle().goalColours()).mapToObj(board::allIn);
        assertThat(goals.mapToInt(sum)).isNotEmpty().doesNotContain(start);
    }
}
