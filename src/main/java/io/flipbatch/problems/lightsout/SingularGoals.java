package io.flipbatch.problems.lightsout;

import io.flipbatch.judge.Case;
import io.flipbatch.judge.Goal;
import io.flipbatch.judge.Range;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzles.lightsout.LightsOut;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Coverage goals for board sizes at which a board has several solutions, or none. */
final class SingularGoals {
    private static final int MANY_SOLUTIONS = 256;

    private SingularGoals() {}

    static List<Goal> of(int n) {
        Range size = Range.exactly(n);
        int solutions = 1 << LightsOut.nullity(new Size.Grid(n, n));
        List<Goal> goals = new ArrayList<>();
        goals.add(Goal.of("n" + n + "-unsolvable", size, "no solution", one -> !one.isSolvable(), Boards::unsolvable));
        goals.add(hiddenBest("n" + n + "-hidden-best", size, solutions, true));
        if (solutions >= MANY_SOLUTIONS) {
            goals.add(hiddenBest("n" + n + "-early-best", size, solutions, false));
        }
        return goals;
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
        Range size = Range.exactly(5);
        return List.of(
                BoardGoals.board(
                        "n4-dark",
                        Range.exactly(4),
                        "all dark, though other taps also work",
                        n -> Boards.lit(n, (side, row, column) -> false)),
                Goal.of(
                        "n5-top-empty",
                        size,
                        "the only best solution leaves the top row",
                        one -> one.answer() > 2 && Boards.onlyBestTop(one) == 0,
                        Boards.withTop(n -> 0, 0.4)),
                Goal.of(
                        "n5-top-full",
                        size,
                        "the only best solution fills the top row",
                        one -> Boards.onlyBestTop(one) == Chaser.fullRow(one.n()),
                        Boards.withTop(Chaser::fullRow, 0.3)));
    }
}
