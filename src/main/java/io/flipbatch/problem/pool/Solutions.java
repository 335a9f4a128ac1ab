package io.flipbatch.problem.pool;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What goals and mistakes ask about all the solutions of one case.
 *
 * @param best the shortest ones, the least first
 * @param runnerUp the length of the shortest of the others, or -1
 * @param orders how a program meets them that counts through its first row from the left, and from the right
 * @param fewestByColour the minimum for each colour that the first cell can end in, or -1
 */
public record Solutions(
        int count, List<Solution> best, int runnerUp, List<Order> orders, List<Integer> fewestByColour) {
    /** Stands for a case that has no solution, or too many to list. */
    static final Solutions NONE = new Solutions(0, List.of(), -1, List.of(), List.of());

    private static final double MOST_CELLS_LISTED = 1 << 20;

    /** One solution: a digit for each cell, which tells how often it is pressed. */
    public record Solution(String digits, int total) {
        static Solution of(int[] counts) {
            char[] digits = new char[counts.length];
            int total = 0;
            for (int cell = 0; cell < counts.length; cell++) {
                digits[cell] = (char) ('0' + counts[cell]);
                total += counts[cell];
            }
            return new Solution(new String(digits), total);
        }

        public int at(int cell) {
            return digits.charAt(cell) - '0';
        }

        public boolean has(int cell) {
            return at(cell) > 0;
        }
    }

    /**
     * The solutions in some order.
     *
     * @param before how many come before the first of the best
     * @param after how many come after the last of the best
     * @param first the length of the very first
     */
    public record Order(long before, long after, int first) {}

    /** Whether solutions with so many cells in all are few enough to list. */
    static boolean canList(double cells) {
        return cells <= MOST_CELLS_LISTED;
    }

    /** The instance must be solvable. */
    public static Solutions of(Instance instance) {
        List<Solution> all = instance.solutions().map(Solution::of).toList();
        int minimum = all.stream().mapToInt(Solution::total).min().orElseThrow();
        List<Solution> best = all.stream()
                .filter(one -> one.total == minimum)
                .sorted(Comparator.comparing(Solution::digits))
                .toList();
        int runnerUp = all.stream()
                .mapToInt(Solution::total)
                .filter(total -> total > minimum)
                .min()
                .orElse(-1);
        int columns = instance.size().columns();
        List<Order> orders = List.of(
                order(all, best, Comparator.comparing(Solution::digits)),
                order(all, best, byCells(cell -> cell + columns - 1 - 2 * (cell % columns))));
        return new Solutions(all.size(), best, runnerUp, orders, fewestByColour(instance, all));
    }

    /** Compares solutions cell by cell, where {@code reading} gives the cell for each step. */
    public static Comparator<Solution> byCells(IntUnaryOperator reading) {
        return (one, other) -> {
            int difference = 0;
            for (int step = 0; difference == 0 && step < one.digits.length(); step++) {
                int cell = reading.applyAsInt(step);
                difference = one.at(cell) - other.at(cell);
            }
            return difference;
        };
    }

    private static Order order(List<Solution> all, List<Solution> best, Comparator<Solution> order) {
        Solution first = Collections.min(best, order);
        Solution last = Collections.max(best, order);
        return new Order(
                all.stream().filter(one -> order.compare(one, first) < 0).count(),
                all.stream().filter(one -> order.compare(one, last) > 0).count(),
                Collections.min(all, order).total);
    }

    /** The first cell ends as far on as all the presses that reach it take it. */
    private static List<Integer> fewestByColour(Instance instance, List<Solution> all) {
        Board board = instance.start();
        int start = board.state(0);
        List<Integer> reaching = new ArrayList<>();
        for (int cell = 0; cell < board.size().cells(); cell++) {
            Move press = instance.moveAt(cell);
            int before = board.state(0);
            if (press != null) {
                press.playOn(board);
            }
            if (board.state(0) != before) {
                reaching.add(cell);
            }
        }
        int[] fewest = new int[board.symbols().length()];
        Arrays.fill(fewest, -1);
        for (Solution one : all) {
            int colour = (start + reaching.stream().mapToInt(one::at).sum()) % fewest.length;
            fewest[colour] = fewest[colour] < 0 ? one.total : Math.min(fewest[colour], one.total);
        }
        return IntStream.of(fewest).boxed().toList();
    }
}
