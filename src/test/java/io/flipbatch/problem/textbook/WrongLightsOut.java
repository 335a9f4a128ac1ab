package io.flipbatch.problem.textbook;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** Wrong solutions to Lights Out on a square board. */
final class WrongLightsOut {
    /** Says whether a program tries a top row of a board of side {@code n}. */
    @FunctionalInterface
    interface Tried {
        boolean includes(int n, int top);
    }

    private WrongLightsOut() {}

    static List<WrongProgram> onAnyBoard(int maxN) {
        return List.of(
                topRows("never-top-row", "never taps the top row", (n, top) -> top == 0),
                topRows("skips-empty-top", "counts top rows from 1", (n, top) -> top > 0),
                topRows("skips-full-top", "stops before the full top row", (n, top) -> top < Chaser.fullRow(n)),
                topRows("never-first-column", "never taps the top row's first cell", (n, top) -> (top & 1) == 0),
                topRows("never-last-column", "never taps the top row's last cell", (n, top) -> top >>> (n - 1) == 0),
                WrongProgram.of(
                        "top-row-by-lights",
                        "taps the top row just where it is lit",
                        one -> bestAmong(one, top -> top == Chaser.of(one).lit().get(0))),
                WrongProgram.of(
                        "top-row-not-counted",
                        "does not count the top row's taps",
                        one -> Chaser.of(one).solutions().stream()
                                .mapToInt(solution -> solution.taps() - Integer.bitCount(solution.top()))
                                .min()
                                .orElse(-1)),
                chasing(
                        "wraps-left",
                        "lets a tap in the first column reach the last, through index -1",
                        (chaser, n) ->
                                chaser.spreading(taps -> chaser.spread().applyAsInt(taps) ^ ((taps & 1) << (n - 1)))),
                chasing(
                        "misses-first-column",
                        "never toggles the first column from beside it",
                        (chaser, n) -> chaser.spreading(taps -> chaser.spread().applyAsInt(taps) ^ ((taps >>> 1) & 1))),
                chasing(
                        "last-cell-unchecked",
                        "does not check the bottom row's last cell",
                        (chaser, n) -> chaser.checking(Chaser.fullRow(n - 1))),
                chasing(
                        "first-cell-unchecked",
                        "does not check the bottom row's first cell",
                        (chaser, n) -> chaser.checking(Chaser.fullRow(n) - 1)),
                chasing(
                        "lit-for-dark",
                        "lights the board instead of darkening it",
                        (chaser, n) -> chaser.lighting(row -> ~row & Chaser.fullRow(n))),
                WrongAnywhere.zeroIsFailure(),
                WrongAnywhere.smallInfinity(maxN * maxN));
    }

    /** Mistakes that show only on a board with more than one solution. */
    static List<WrongProgram> amongSolutions() {
        return List.of(
                choosing("first-solution", "stops at the first solution", solutions -> solutions.subList(0, 1)),
                choosing(
                        "last-solution",
                        "keeps the last solution",
                        solutions -> solutions.subList(solutions.size() - 1, solutions.size())),
                choosing(
                        "few-solutions",
                        "compares only the first 64 solutions",
                        solutions -> solutions.subList(0, Math.min(64, solutions.size()))),
                choosing(
                        "worst-solution",
                        "keeps the greatest count",
                        solutions ->
                                List.of(Collections.max(solutions, Comparator.comparingInt(Chaser.Solution::taps)))));
    }

    static WrongProgram topRows(String name, String description, Tried tried) {
        return WrongProgram.of(name, description, one -> bestAmong(one, top -> tried.includes(one.n(), top)));
    }

    private static int bestAmong(Given one, IntPredicate tops) {
        return fewest(Chaser.of(one).solutions().stream()
                .filter(solution -> tops.test(solution.top()))
                .toList());
    }

    private static WrongProgram chasing(String name, String description, BiFunction<Chaser, Integer, Chaser> change) {
        return WrongProgram.of(
                name, description, one -> change.apply(Chaser.of(one), one.n()).answer());
    }

    private static WrongProgram choosing(String name, String description, UnaryOperator<List<Chaser.Solution>> choice) {
        return WrongProgram.of(
                name,
                description,
                one -> one.isSolvable() ? fewest(choice.apply(Chaser.of(one).solutions())) : -1);
    }

    private static int fewest(List<Chaser.Solution> solutions) {
        return solutions.stream().mapToInt(Chaser.Solution::taps).min().orElse(-1);
    }
}
