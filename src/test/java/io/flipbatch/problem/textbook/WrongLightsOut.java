package io.flipbatch.problem.textbook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Wrong programs that use light chasing (see {@link Chaser}), for any problem in which a press toggles a cell and its
 * four neighbours.
 *
 * @param goals gives one board for each goal of the problem. Reaching the goal is the same as making that board dark
 * @param limit the most moves that the problem allows
 */
record WrongLightsOut(Function<Chaser, List<Chaser>> goals, int limit) {
    static final WrongLightsOut DARK = new WrongLightsOut(List::of, Integer.MAX_VALUE);
    static final WrongLightsOut LIT_IN_SIX = new WrongLightsOut(board -> List.of(board.inverted()), 6);
    static final WrongLightsOut ONE_COLOUR =
            new WrongLightsOut(board -> List.of(board, board.inverted()), Integer.MAX_VALUE);

    /** Returns the same method without any mistake. */
    WrongProgram right() {
        return program("is right", Chaser::answer);
    }

    List<WrongProgram> onAnyBoard() {
        return List.of(
                topRows("never taps the top row", (board, top) -> top == 0),
                topRows("counts top rows from 1", (board, top) -> top > 0),
                topRows("stops before the full top row", (board, top) -> top < Chaser.fullRow(board.columns())),
                topRows("never taps the top row's first cell", (board, top) -> (top & 1) == 0),
                topRows("never taps the top row's last cell", (board, top) -> top >>> (board.columns() - 1) == 0),
                topRows(
                        "taps the top row exactly where it is lit",
                        (board, top) -> top.equals(board.lit().get(0))),
                topRows("counts top rows up to 2 * n, not 2 to the n", (board, top) -> top < 2 * board.columns()),
                program(
                        "does not count the top row's taps",
                        board -> fewest(board, solution -> solution.taps() - Integer.bitCount(solution.top()))),
                program(
                        "does not count the bottom row's taps",
                        board -> fewest(
                                board, solution -> solution.taps() - Integer.bitCount(bottomRowTaps(board, solution)))),
                chasing(
                        "lets a tap in the first column reach the last, through index -1",
                        board -> board.spreading(
                                taps -> board.spread().applyAsInt(taps) ^ ((taps & 1) << (board.columns() - 1)))),
                chasing(
                        "never toggles the first column from beside it",
                        board -> board.spreading(taps -> board.spread().applyAsInt(taps) ^ ((taps >>> 1) & 1))),
                chasing("forgets the tapped cell itself", board -> board.spreading(taps -> (taps << 1) ^ (taps >>> 1))),
                chasing(
                        "does not check the bottom row's last cell",
                        board -> board.checking(Chaser.fullRow(board.columns() - 1))),
                chasing(
                        "does not check the bottom row's first cell",
                        board -> board.checking(Chaser.fullRow(board.columns()) - 1)),
                WrongAnywhere.zeroIsFailure());
    }

    /** Returns the programs that fail only on a board with several solutions, or with none. */
    List<WrongProgram> amongSolutions() {
        return List.of(
                choosing("stops at the first solution", all -> all.subList(0, 1)),
                choosing("keeps the last solution", all -> all.subList(all.size() - 1, all.size())),
                choosing("compares only the first half of the solutions", all -> all.subList(0, (all.size() + 1) / 2)),
                choosing(
                        "keeps the greatest count",
                        all -> List.of(Collections.max(all, Comparator.comparingInt(Chaser.Solution::taps)))),
                choosing(
                        "keeps the solution with the fewest taps in the top row",
                        all -> List.of(Collections.min(
                                all, Comparator.comparingInt(solution -> Integer.bitCount(solution.top()))))),
                WrongAnywhere.zeroForImpossible());
    }

    /**
     * Returns the programs that confuse rows with columns, or have a faulty branch for boards that are 1 or 2 cells
     * thick.
     */
    List<WrongProgram> onRectangles() {
        List<WrongProgram> programs = new ArrayList<>(List.of(
                program("stops searching once its best is at most the number of columns", WrongLightsOut::stopsEarly),
                topRows(
                        "counts top rows up to 2 to the number of rows",
                        (board, top) -> top < 1L << Math.min(board.lit().size(), Integer.SIZE)),
                chasing(
                        "checks as many cells of the bottom row as there are rows",
                        board -> board.checking(Chaser.fullRow(
                                Math.min(board.columns(), board.lit().size()))))));
        for (int side = 1; side <= 2; side++) {
            int thin = side;
            List<WrongProgram> mistakes = new ArrayList<>(amongSolutions().subList(0, 2));
            mistakes.add(WrongAnywhere.zeroForImpossible());
            mistakes.add(topRows("never taps the first cell", (board, top) -> (top & 1) == 0));
            mistakes.add(topRows("always taps the first cell", (board, top) -> (top & 1) == 1));
            mistakes.add(program(
                    "never taps the last cell",
                    board -> fewest(
                            board,
                            solution -> bottomRowTaps(board, solution) >>> (board.columns() - 1) == 0
                                    ? solution.taps()
                                    : -1)));
            for (WrongProgram mistake : mistakes) {
                programs.add(mistake.only("with " + thin + " rows", given -> given.rows() == thin && given.n() > 4));
                programs.add(mistake.only("with " + thin + " columns", given -> given.n() == thin && given.rows() > 4));
            }
        }
        return programs;
    }

    /** Returns the programs that find the right presses but print them wrongly. */
    static List<WrongProgram> inPrinting() {
        return List.of(
                WrongProgram.printing(
                        "prints each row from its highest bit",
                        given -> least(
                                given,
                                rows -> IntStream.of(rows)
                                        .map(row -> Integer.reverse(row) >>> (Integer.SIZE - given.n()))
                                        .toArray())),
                WrongProgram.printing(
                        "prints the taps one row late",
                        given -> least(
                                given,
                                rows -> IntStream.concat(IntStream.of(0), IntStream.of(rows))
                                        .toArray())),
                WrongProgram.printing(
                        "leaves the top row's taps out",
                        given -> least(
                                given,
                                rows -> IntStream.range(0, rows.length)
                                        .map(row -> row == 0 ? 0 : rows[row])
                                        .toArray())),
                WrongProgram.printing(
                        "prints the last grid that it tried",
                        given -> given.isSolvable()
                                ? given.digits(Chaser.of(given).chase(Chaser.fullRow(given.n())))
                                : ""));
    }

    static WrongProgram rightPrinting() {
        return WrongProgram.printing("is right", given -> least(given, rows -> rows));
    }

    /** Returns the programs that do not print the lexicographically smallest of the shortest solutions. */
    static List<WrongProgram> inBreakingTies() {
        return List.of(
                WrongProgram.printing(
                        "takes the first column for the lowest bit",
                        given -> shortest(given).findFirst().orElse("")),
                WrongProgram.printing(
                        "lets a later tie win, from the lowest bit",
                        given -> shortest(given).reduce((first, later) -> later).orElse("")),
                WrongProgram.printing(
                        "lets a later tie win",
                        given -> shortest(given).max(Comparator.naturalOrder()).orElse("")),
                WrongProgram.printing(
                        "transposes a wide board to save time, and breaks the tie on the transposed board",
                        given -> shortest(given)
                                .min(Comparator.comparing(
                                        digits -> given.n() > given.rows() ? byColumns(digits, given.n()) : digits))
                                .orElse("")),
                WrongProgram.printing(
                        "prints the least grid, however long",
                        given -> grids(given, Chaser.of(given).solutions().stream())
                                .min(Comparator.naturalOrder())
                                .orElse("")));
    }

    /** Returns a program that tries only the top rows that pass the test. */
    WrongProgram topRows(String description, BiPredicate<Chaser, Integer> tried) {
        return program(
                description,
                board -> fewest(board, solution -> tried.test(board, solution.top()) ? solution.taps() : -1));
    }

    /** Returns a program that solves a changed board, or plays by changed rules. */
    WrongProgram chasing(String description, UnaryOperator<Chaser> change) {
        return program(description, board -> change.apply(board).answer());
    }

    /** Returns a program that compares only the solutions that {@code choice} selects. */
    WrongProgram choosing(String description, UnaryOperator<List<Chaser.Solution>> choice) {
        return program(description, board -> {
            List<Chaser.Solution> all = board.solutions();
            return all.isEmpty()
                    ? -1
                    : WrongAnywhere.best(choice.apply(all).stream()
                            .mapToInt(Chaser.Solution::taps)
                            .toArray());
        });
    }

    WrongProgram program(String description, ToIntFunction<Chaser> method) {
        return WrongProgram.of(description, given -> {
            int best = WrongAnywhere.best(
                    goals.apply(Chaser.of(given)).stream().mapToInt(method).toArray());
            return best > limit ? -1 : best;
        });
    }

    /**
     * Returns the smallest count of any solution. {@code count} gives -1 for a solution that the program does not find.
     */
    private static int fewest(Chaser board, ToIntFunction<Chaser.Solution> count) {
        return WrongAnywhere.best(board.solutions().stream().mapToInt(count).toArray());
    }

    private static int bottomRowTaps(Chaser board, Chaser.Solution solution) {
        return board.chase(solution.top())[board.lit().size() - 1];
    }

    private static int stopsEarly(Chaser board) {
        return board.solutions().stream()
                .mapToInt(Chaser.Solution::taps)
                .filter(taps -> taps <= board.columns())
                .findFirst()
                .orElse(board.answer());
    }

    private static Stream<String> shortest(Given given) {
        return grids(
                given, Chaser.of(given).solutions().stream().filter(solution -> solution.taps() == given.answer()));
    }

    private static Stream<String> grids(Given given, Stream<Chaser.Solution> solutions) {
        Chaser board = Chaser.of(given);
        return solutions.map(solution -> given.digits(board.chase(solution.top())));
    }

    /** Returns the digits of the correct grid of presses, after {@code change} has been applied to its rows. */
    private static String least(Given given, UnaryOperator<int[]> change) {
        Chaser board = Chaser.of(given);
        return board.solutions().stream()
                .filter(solution -> solution.taps() == given.answer())
                .map(solution -> board.chase(solution.top()))
                .min(Comparator.comparing(given::digits))
                .map(change)
                .map(given::digits)
                .orElse("");
    }

    private static String byColumns(String digits, int columns) {
        int rows = digits.length() / columns;
        StringBuilder turned = new StringBuilder();
        IntStream.range(0, digits.length()).forEach(i -> turned.append(digits.charAt(i % rows * columns + i / rows)));
        return turned.toString();
    }
}
