package io.flipbatch.problem.lightsout;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Range;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Coverage goals for board sizes at which a board has several solutions, or none. */
final class SingularGoals {
    private static final int MANY_SOLUTIONS = 256;

    /** At this N there are only three ways to be unsolvable, so a set can have them all. */
    private static final int ALL_WAYS_TO_FAIL = 5;

    private SingularGoals() {}

    static List<Goal> of(int n) {
        Range size = Range.exactly(n);
        int solutions = 1 << LightsOut.nullity(new Size.Grid(n, n));
        List<Goal> goals = new ArrayList<>();
        if (n == ALL_WAYS_TO_FAIL) {
            IntStream.range(1, solutions).forEach(pattern -> goals.add(failingAllBut(pattern)));
        } else {
            goals.add(Goal.of(
                    "n" + n + "-unsolvable", size, "no solution", one -> !one.isSolvable(), Boards::unsolvable));
        }
        goals.add(hiddenBest("n" + n + "-hidden-best", size, solutions, true));
        if (solutions >= MANY_SOLUTIONS) {
            goals.add(hiddenBest("n" + n + "-early-best", size, solutions, false));
        }
        return goals;
    }

    /** A program that checks only some of the conditions for a solution passes one of these boards as solvable. */
    private static Goal failingAllBut(int pattern) {
        return Goal.of(
                "n" + ALL_WAYS_TO_FAIL + "-unsolvable-" + pattern,
                Range.exactly(ALL_WAYS_TO_FAIL),
                "no solution, though parity condition " + pattern + " of 3 holds",
                one -> !one.isSolvable() && hasEvenLightsOn(Chaser.of(one), pattern),
                Boards::unsolvable);
    }

    private static boolean hasEvenLightsOn(Chaser board, int pattern) {
        Chaser dark = board.lighting(row -> 0);
        int[] quiet = dark.chase(dark.solutions().get(pattern).top());
        return IntStream.range(0, board.lit().size())
                                .map(row -> Integer.bitCount(
                                        quiet[row] & board.lit().get(row)))
                                .sum()
                        % 2
                == 0;
    }

    /** An elimination's free variables lie in the top or the bottom row. Here they are all 1, or all 0. */
    private static Goal outerRows(int n, boolean full) {
        int wanted = full ? Chaser.fullRow(n) : 0;
        return Goal.of(
                "n" + n + "-outer-rows-" + (full ? "full" : "empty"),
                Range.exactly(n),
                "the only best solution " + (full ? "fills" : "leaves") + " the top and bottom rows",
                one -> one.answer() > 2
                        && Boards.onlyBestTop(one) == wanted
                        && Chaser.of(one).chase(wanted)[n - 1] == wanted,
                (side, random) ->
                        Boards.tapped(n, (same, row, column) -> row % (n - 1) == 0 ? full : random.nextInt(4) == 0));
    }

    /** Whichever way a program counts through the top rows, it meets a worse solution both before and after. */
    private static Goal hiddenBest(String name, Range size, int solutions, boolean late) {
        String where = solutions < MANY_SOLUTIONS
                ? "neither the first nor the last"
                : late ? "in the later half" : "in the earlier half";
        return Goal.of(
                name,
                size,
                "the only best of " + solutions + " solutions is " + where + ", from either side",
                one -> Boards.onlyBestTop(one) >= 0
                        && ranks(one)
                                .allMatch(rank -> rank > 0
                                        && rank < solutions - 1
                                        && (solutions < MANY_SOLUTIONS || (rank >= solutions / 2) == late)),
                Boards::solvable);
    }

    /** How many solutions come before the best, with the first column as the lowest bit and as the highest. */
    private static LongStream ranks(Case one) {
        int best = Boards.onlyBestTop(one);
        List<Chaser.Solution> all = Chaser.of(one).solutions();
        return LongStream.of(
                all.stream().filter(other -> other.top() < best).count(),
                all.stream()
                        .filter(other -> Chaser.mirrored(one.n(), other.top()) < Chaser.mirrored(one.n(), best))
                        .count());
    }

    static List<Goal> extremes() {
        return List.of(
                BoardGoals.board(
                        "n4-dark",
                        Range.exactly(4),
                        "all dark, though other taps also work",
                        n -> Boards.lit(n, (side, row, column) -> false)),
                outerRows(5, false),
                outerRows(9, true),
                outerRows(16, true),
                outerRows(17, true));
    }
}
