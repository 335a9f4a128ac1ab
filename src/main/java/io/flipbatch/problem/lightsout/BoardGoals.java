package io.flipbatch.problem.lightsout;

import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Range;
import io.flipbatch.puzzle.Setup;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Coverage goals for board sizes at which every board has exactly one solution. */
final class BoardGoals {
    private BoardGoals() {}

    static List<Goal> extremes(String prefix, Range size) {
        return List.of(
                board(
                        prefix + "dark",
                        size,
                        "all dark, the answer 0",
                        n -> Boards.lit(n, (side, row, column) -> false)),
                board(prefix + "all-lit", size, "all lit", n -> Boards.lit(n, (side, row, column) -> true)),
                board(
                        prefix + "every-tap",
                        size,
                        "the largest answer: every cell tapped",
                        n -> Boards.tapped(n, (side, row, column) -> true)),
                ordinary(prefix + "ordinary", size));
    }

    /** A board with nothing special: it tells rows from columns and left from right. */
    static Goal ordinary(String name, Range size) {
        return Goal.of(
                name,
                size,
                size.max() <= 3 ? "uneven taps in the top row" : "uneven taps in the top row, with both ends",
                one -> {
                    int top = Boards.onlyBestTop(one);
                    return one.answer() > one.n()
                            && top > 0
                            && top != Chaser.mirrored(one.n(), top)
                            && (one.n() == 3 || (top & Chaser.mirrored(one.n(), top) & 1) == 1);
                },
                Boards::solvable);
    }

    static List<Goal> topRows(String prefix, Range size) {
        return List.of(
                topRow(prefix + "top-empty", size, "no tap", n -> 0),
                topRow(prefix + "top-full", size, "every cell tapped", Chaser::fullRow),
                topRow(prefix + "top-first", size, "only the first cell tapped", n -> 1),
                topRow(prefix + "top-last", size, "only the last cell tapped", n -> 1 << (n - 1)));
    }

    private static Goal topRow(String name, Range size, String what, IntUnaryOperator top) {
        return Goal.of(
                name,
                size,
                what + " in the top row, and many below",
                one -> one.answer() > 2 * one.n()
                        && one.answer() < one.n() * one.n()
                        && Boards.onlyBestTop(one) == top.applyAsInt(one.n()),
                Boards.withTop(top));
    }

    static List<Goal> edges(Range size) {
        return List.of(
                taps("top-left-tap", size, "one tap, at the top left", (n, row, column) -> row == 0 && column == 0),
                taps(
                        "top-right-tap",
                        size,
                        "one tap, at the top right",
                        (n, row, column) -> row == 0 && column == n - 1),
                taps(
                        "bottom-left-tap",
                        size,
                        "one tap, at the bottom left",
                        (n, row, column) -> row == n - 1 && column == 0),
                taps(
                        "bottom-right-tap",
                        size,
                        "one tap, at the bottom right",
                        (n, row, column) -> row == n - 1 && column == n - 1),
                taps(
                        "border-taps",
                        size,
                        "every border cell tapped",
                        (n, row, column) -> row % (n - 1) == 0 || column % (n - 1) == 0),
                board(
                        "first-light",
                        size,
                        "only the first cell lit",
                        n -> Boards.lit(n, (side, row, column) -> row + column == 0)),
                board(
                        "last-light",
                        size,
                        "only the last cell lit",
                        n -> Boards.lit(n, (side, row, column) -> row + column == 2 * n - 2)),
                board(
                        "bottom-left-light",
                        size,
                        "only the bottom left cell lit",
                        n -> Boards.lit(n, (side, row, column) -> row == n - 1 && column == 0)),
                board(
                        "bottom-row-lit",
                        size,
                        "only the bottom row lit",
                        n -> Boards.lit(n, (side, row, column) -> row == n - 1)));
    }

    static List<Goal> densities(Range size) {
        return List.of(
                density("sparse", size, 4, 12),
                density("light", size, 20, 35),
                density("heavy", size, 65, 80),
                density("dense", size, 90, 99));
    }

    private static Goal density(String name, Range size, int least, int most) {
        return Goal.of(
                name,
                size,
                "an answer from " + least + " to " + most + ", with taps in the top row",
                one -> one.answer() >= least && one.answer() <= most && Boards.onlyBestTop(one) > 0,
                (n, random) -> Boards.tapped(n, (side, row, column) -> random.nextInt(2 * n * n) < least + most));
    }

    private static Goal taps(String name, Range size, String what, Boards.Figure taps) {
        return board(name, size, what, n -> Boards.tapped(n, taps));
    }

    /** A goal that only one board of each size meets. */
    static Goal board(String name, Range size, String what, IntFunction<Setup> board) {
        return Goal.of(
                name, size, what, one -> one.setup().equals(board.apply(one.n())), (n, random) -> board.apply(n));
    }
}
