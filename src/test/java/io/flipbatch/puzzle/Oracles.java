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

/**
 * Slow and simple ways to find the right answer, against which tests check the solvers. They work on strings, and share
 * no code with the solvers. Each returns -1 if there is no solution.
 */
public final class Oracles {
    private Oracles() {}

    /** Returns every string of the given length that can be made from these symbols. */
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

    /** Returns the fewest moves from {@code start} to each reachable position, found by breadth-first search. */
    static Map<String, Integer> distances(String start, Function<String, List<String>> moves) {
        Map<String, Integer> distances = new HashMap<>(Map.of(start, 0));
        for (Queue<String> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            String current = queue.remove();
            for (String next : moves.apply(current)) {
                if (distances.putIfAbsent(next, distances.get(current) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    /** Returns the row with each selected cell changed to the next symbol. */
    static String advanced(String row, String symbols, IntPredicate cells) {
        char[] next = row.toCharArray();
        IntStream.range(0, next.length)
                .filter(cells)
                .forEach(i -> next[i] = symbols.charAt((symbols.indexOf(next[i]) + 1) % symbols.length()));
        return new String(next);
    }

    /** Solves Baekjoon 2138 by the textbook method: tries both choices for the first switch, and goes left to right. */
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

    /** Solves Baekjoon 30023 by the textbook method: tries each goal colour, and goes left to right. */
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

    /** Solves Baekjoon 13413 by counting the wrong pieces of each colour. */
    public static int othello(String start, String target) {
        long[] wrong = new long[2];
        IntStream.range(0, start.length())
                .filter(i -> start.charAt(i) != target.charAt(i))
                .forEach(i -> wrong[start.charAt(i) == 'W' ? 0 : 1]++);
        return (int) Math.max(wrong[0], wrong[1]);
    }

    /** Solves Lights Out by trying every way to press the top row. The presses in all other rows are then forced. */
    public static int lightsOut(List<String> rows) {
        int columns = rows.get(0).length();
        int[] lit = rows.stream()
                .mapToInt(row -> Integer.parseInt(row.replace('O', '1').replace('#', '0'), 2))
                .toArray();
        int best = -1;
        for (int top = 0; top < 1 << columns; top++) {
            int above = 0;
            int current = top;
            int presses = 0;
            for (int row : lit) {
                presses += Integer.bitCount(current);
                int below = (row ^ above ^ current ^ (current << 1) ^ (current >> 1)) & ((1 << columns) - 1);
                above = current;
                current = below;
            }
            best = current == 0 ? smaller(best, presses) : best;
        }
        return best;
    }

    /** Solves Lights Out with any number of colours, on rows of digits, by trying every way to press the top row. */
    static int lightsOut(List<String> rows, int colours) {
        int columns = rows.get(0).length();
        int best = -1;
        for (String top : everyRow("012345678".substring(0, colours), columns)) {
            // The arrays have an extra cell at each end that is never pressed, so that the edges need no special case.
            int[] above = new int[columns + 2];
            int[] current = ("0" + top + "0").chars().map(digit -> digit - '0').toArray();
            int presses = 0;
            for (String row : rows) {
                int[] below = new int[columns + 2];
                for (int i = 1; i <= columns; i++) {
                    presses += current[i];
                    below[i] = Math.floorMod(
                            '0' - row.charAt(i - 1) - above[i] - current[i - 1] - current[i] - current[i + 1], colours);
                }
                above = current;
                current = below;
            }
            best = Arrays.stream(current).sum() == 0 ? smaller(best, presses) : best;
        }
        return best;
    }

    private static int smaller(int best, int count) {
        return best < 0 ? count : Math.min(best, count);
    }

    /** Returns the answer of flipbatch's own solver, after checking its solution by replaying the moves. */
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
     * Checks the proof that an instance is unsolvable. The proof gives each cell a weight. No move may change the
     * weighted sum of the colours, and the sum of the start must differ from that of every goal.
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
                : Arrays.stream(instance.puzzle().goalColours()).mapToObj(board::filledWith);
        assertThat(goals.mapToInt(sum)).isNotEmpty().doesNotContain(start);
    }
}
