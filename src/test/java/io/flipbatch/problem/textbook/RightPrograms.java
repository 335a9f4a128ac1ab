package io.flipbatch.problem.textbook;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A correct program for each problem that flipbatch ships, from input text to output text. Tests compare flipbatch's
 * answer keys with these programs, which share no code with flipbatch's solvers.
 */
public final class RightPrograms {
    /** Tests whether a press changes the cell that is a given number of rows and columns away from it. */
    private interface Reach extends BiPredicate<Integer, Integer> {}

    private static final Reach PLUS = (down, right) -> Math.abs(down) + Math.abs(right) <= 1;
    private static final Reach SQUARE = (down, right) -> Math.abs(down) <= 1 && Math.abs(right) <= 1;
    private static final Reach CROSS = (down, right) -> down == 0 || right == 0;

    private final Iterator<String> words;

    private RightPrograms(String input) {
        words = List.of(input.split("\\s+")).iterator();
    }

    /** Returns the correct output of the named problem for this input. */
    public static String run(String problem, String input) {
        return new RightPrograms(input).answer(problem);
    }

    private String answer(String problem) {
        return switch (problem) {
            case "2138" -> bulbs(number(), words.next(), words.next()) + "\n";
            case "30023" -> rgb(number(), words.next()) + "\n";
            case "13413" ->
                eachCase(caseNumber -> Mismatches.of(Given.row(number(), words.next(), words.next()))
                                .answer() + "\n");
            case "14939" -> count(shortestSolution(10, cells(100, 'O'), PLUS)) + "\n";
            case "14927" -> square(number(), '1');
            case "1080" -> matrix(number(), number()) + "\n";
            case "1505" -> lightAll(number(), number());
            case "uva-10309" -> named();
            case "kattis-flipfive" -> eachCase(caseNumber -> count(shortestSolution(3, cells(9, '*'), PLUS)) + "\n");
            case "acwing-95" ->
                eachCase(caseNumber -> {
                    int count = count(shortestSolution(5, cells(25, '0'), PLUS));
                    return (count > 6 ? -1 : count) + "\n";
                });
            case "poj-1222" ->
                eachCase(caseNumber ->
                        "PUZZLE #" + caseNumber + "\n" + grid(shortestSolution(6, cells(30, '1'), PLUS), 6));
            case "poj-1753" -> flipGame(cells(16, 'b'));
            case "poj-2965" -> refrigerator(shortestSolution(4, cells(16, '+'), CROSS));
            case "poj-3279" -> fliptile(number(), number());
            case "poj-1681" -> eachCase(caseNumber -> square(number(), 'w').replace("-1", "inf"));
            case "poj-3185" -> count(shortestSolution(20, cells(20, '1'), PLUS)) + "\n";
            case "poj-1830" -> eachCase(caseNumber -> switches(number()));
            case "usaco-lights" -> lights(number(), number()) + "\n";
            case "gcj-pancakes" ->
                eachCase(caseNumber -> "Case #" + caseNumber + ": " + pancakes(words.next(), number()) + "\n");
            default -> throw new IllegalArgumentException(problem);
        };
    }

    private int number() {
        return Integer.parseInt(words.next());
    }

    /** Reads the number of cases, and joins the output of each case. The function receives the case number, from 1. */
    private String eachCase(IntFunction<String> answer) {
        return IntStream.rangeClosed(1, number()).mapToObj(answer).collect(joining());
    }

    /**
     * Reads the next {@code count} cells, and returns 1 for each cell that has the symbol {@code wrong}, and otherwise
     * 0.
     */
    private int[] cells(int count, char wrong) {
        StringBuilder cells = new StringBuilder();
        while (cells.length() < count) {
            cells.append(words.next());
        }
        return cells.chars().map(cell -> cell == wrong ? 1 : 0).toArray();
    }

    private static int bulbs(int n, String start, String target) {
        Given given = Given.row(n, start, target);
        return WrongAnywhere.best(
                Branch.of(given, 0).answer(), Branch.of(given, 1).answer());
    }

    private static int rgb(int n, String row) {
        return WrongAnywhere.best(IntStream.range(0, 3)
                .map(goal -> RowSweeper.of(row.substring(0, n), goal).answer())
                .toArray());
    }

    private static String pancakes(String row, int k) {
        int flips = WrongPancakes.flips(row.replace('+', '0').replace('-', '1'), k);
        return flips < 0 ? "IMPOSSIBLE" : String.valueOf(flips);
    }

    private int lights(int n, int links) {
        long[] reach = LongStream.range(0, n).map(lamp -> 1L << lamp).toArray();
        for (int link = 0; link < links; link++) {
            int from = number() - 1;
            int to = number() - 1;
            reach[from] |= 1L << to;
            reach[to] |= 1L << from;
        }
        return WrongGraphs.fewest(reach);
    }

    private String switches(int n) {
        long wrong = 0;
        for (int cell = 0; cell < 2 * n; cell++) {
            wrong ^= (long) number() << (cell % n);
        }
        long[] reach = LongStream.range(0, n).map(lamp -> 1L << lamp).toArray();
        for (int from = number(), to = number(); from > 0; from = number(), to = number()) {
            reach[from - 1] |= 1L << (to - 1);
        }
        long count = new Gauss(reach, wrong).count();
        return (count == 0 ? "Oh,it's impossible~!!" : String.valueOf(count)) + "\n";
    }

    private String square(int n, char wrong) {
        return count(shortestSolution(n, cells(n * n, wrong), PLUS)) + "\n";
    }

    private String lightAll(int rows, int columns) {
        return count(shortestSolution(columns, cells(rows * columns, '.'), SQUARE)) + "\n";
    }

    private int matrix(int rows, int columns) {
        int[] start = cells(rows * columns, '1');
        int[] target = cells(rows * columns, '1');
        int flips = 0;
        for (int cell = 0; cell < (rows - 2) * columns; cell++) {
            if (cell % columns + 2 < columns && start[cell] != target[cell]) {
                flips++;
                for (int i = 0; i < 9; i++) {
                    start[cell + i / 3 * columns + i % 3] ^= 1;
                }
            }
        }
        return Arrays.equals(start, target) ? flips : -1;
    }

    private String named() {
        StringBuilder text = new StringBuilder();
        for (String name = words.next(); !name.equals("end"); name = words.next()) {
            text.append(name + " " + count(shortestSolution(10, cells(100, 'O'), PLUS)) + "\n");
        }
        return text.toString();
    }

    private static String flipGame(int[] black) {
        int[] white = Arrays.stream(black).map(cell -> 1 - cell).toArray();
        int best = WrongAnywhere.best(count(shortestSolution(4, black, PLUS)), count(shortestSolution(4, white, PLUS)));
        return (best < 0 ? "Impossible" : String.valueOf(best)) + "\n";
    }

    private static String refrigerator(int[] presses) {
        return count(presses) + "\n"
                + IntStream.range(0, 16)
                        .filter(cell -> presses[cell] == 1)
                        .mapToObj(cell -> (cell / 4 + 1) + " " + (cell % 4 + 1) + "\n")
                        .collect(joining());
    }

    private String fliptile(int rows, int columns) {
        int[] presses = shortestSolution(columns, cells(rows * columns, '1'), PLUS);
        return presses.length == 0 ? "IMPOSSIBLE\n" : grid(presses, columns);
    }

    private static String grid(int[] presses, int columns) {
        return IntStream.range(0, presses.length)
                .mapToObj(cell -> presses[cell] + (cell % columns == columns - 1 ? "\n" : " "))
                .collect(joining());
    }

    private static int count(int[] presses) {
        return presses.length == 0 ? -1 : Arrays.stream(presses).sum();
    }

    /**
     * Returns the presses of the shortest solution, or an empty array if there is none. Ties go to the
     * lexicographically smallest. It runs Gauss-Jordan elimination, and then tries every combination of the free
     * switches.
     */
    @SuppressWarnings("ReferenceEquality") // Two equations may be equal, and only one of them is the pivot.
    private static int[] shortestSolution(int columns, int[] wrong, Reach reach) {
        int n = wrong.length;
        List<BitSet> withoutPivot = new ArrayList<>();
        for (int cell = 0; cell < n; cell++) {
            BitSet equation = new BitSet();
            for (int press = 0; press < n; press++) {
                equation.set(press, reach.test(cell / columns - press / columns, cell % columns - press % columns));
            }
            equation.set(n, wrong[cell] == 1);
            withoutPivot.add(equation);
        }
        List<BitSet> all = List.copyOf(withoutPivot);
        BitSet[] pivots = new BitSet[n];
        for (int press = 0; press < n; press++) {
            int column = press;
            BitSet pivot = withoutPivot.stream()
                    .filter(row -> row.get(column))
                    .findFirst()
                    .orElse(null);
            withoutPivot.removeIf(row -> row == pivot);
            all.stream()
                    .filter(row -> pivot != null && row != pivot && row.get(column))
                    .forEach(row -> row.xor(pivot));
            pivots[press] = pivot;
        }
        return withoutPivot.stream().anyMatch(row -> row.get(n)) ? new int[0] : shortestSolution(pivots);
    }

    /** Returns the best solution of the reduced equations. It visits the solutions in Gray code order. */
    private static int[] shortestSolution(BitSet[] pivots) {
        int n = pivots.length;
        int[] free =
                IntStream.range(0, n).filter(press -> pivots[press] == null).toArray();
        int[] presses = IntStream.range(0, n)
                .map(press -> pivots[press] != null && pivots[press].get(n) ? 1 : 0)
                .toArray();
        int[] best = presses.clone();
        for (int step = 1; step < 1 << free.length; step++) {
            int changed = free[Integer.numberOfTrailingZeros(step)];
            for (int press = 0; press < n; press++) {
                presses[press] ^= press == changed || (pivots[press] != null && pivots[press].get(changed)) ? 1 : 0;
            }
            int longer = count(presses) - count(best);
            best = longer < 0 || (longer == 0 && Arrays.compare(presses, best) < 0) ? presses.clone() : best;
        }
        return best;
    }
}
