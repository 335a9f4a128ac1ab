package io.flipbatch.problem.bulbs;

import static io.flipbatch.problem.bulbs.BulbsProblem.MAX_N;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Range;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.bulbs.Bulbs;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** What a complete test set for 2138 contains. Only where N mod 3 = 2 can both branches work, or neither. */
final class BulbsGoals {
    private static final Range SMALLEST = Range.exactly(2);
    private static final Range SMALL = Range.of(4, 30);
    private static final Range LARGE = Range.of(MAX_N / 2, MAX_N);
    private static final Range LARGEST = Range.exactly(MAX_N);

    private BulbsGoals() {}

    static List<Goal> all() {
        List<Goal> goals = new ArrayList<>(smallExtremes());
        goals.addAll(largeExtremes());
        goals.addAll(unsolvable());
        for (int residue = 0; residue < 3; residue++) {
            for (int first = 0; first < 2; first++) {
                goals.add(small(residue, first, false));
                goals.add(small(residue, first, true));
                goals.add(large(residue, first));
            }
        }
        return goals;
    }

    private static List<Goal> smallExtremes() {
        return List.of(
                Goal.of("smallest-zero", SMALLEST, "the answer 0", one -> one.answer() == 0, pressing(n -> i -> false)),
                Goal.of(
                        "smallest-one-alike",
                        SMALLEST,
                        "the answer 1, from two like bulbs",
                        one -> one.answer() == 1 && !isMixed(one),
                        pressing(n -> i -> i == 0)),
                Goal.of(
                        "smallest-one-unlike",
                        SMALLEST,
                        "the answer 1, from two unlike bulbs",
                        one -> one.answer() == 1 && isMixed(one),
                        pressing(n -> i -> i == 0)),
                Goal.of(
                        "three-no-first",
                        Range.exactly(3),
                        "only the first bulb differs",
                        one -> differsOnlyAt(one, 0),
                        toggling(n -> 0)),
                Goal.of(
                        "all-differ",
                        SMALL.mod3(1),
                        "every bulb differs",
                        one -> toggled(one.start(), i -> true).equals(one.target()),
                        (n, random) -> {
                            String start = solvable(n, random).start();
                            return Setup.row(start, toggled(start, i -> true));
                        }),
                Goal.of(
                        "three-all-pressed",
                        Range.exactly(3),
                        "every switch pressed",
                        one -> one.answer() == 3,
                        pressing(n -> i -> true)),
                Goal.of(
                        "only-first-switch",
                        SMALL,
                        "the first switch alone",
                        one -> one.answer() == 1 && onlyBestIs(one, 1),
                        pressing(n -> i -> i == 0)),
                Goal.of(
                        "only-last-switch",
                        SMALL,
                        "the last switch alone",
                        one -> one.answer() == 1
                                && onlyBestIs(one, 0)
                                && Branch.of(one, 0).pressesLast(),
                        pressing(n -> i -> i == n - 1)),
                Goal.of(
                        "branches-tie",
                        SMALL.mod3(2),
                        "both branches equally good",
                        one -> one.isSolvable()
                                && Branch.of(one, 0).answer()
                                        == Branch.of(one, 1).answer(),
                        BulbsGoals::solvable));
    }

    private static List<Goal> largeExtremes() {
        return List.of(
                Goal.of(
                        "past-a-word",
                        Range.of(65, 130),
                        "more bulbs than a machine word has bits",
                        one -> one.answer() > 20,
                        BulbsGoals::solvable),
                Goal.of(
                        "medium",
                        Range.of(1001, 9999),
                        "a solvable row",
                        one -> one.answer() > 255,
                        BulbsGoals::solvable),
                Goal.of(
                        "large-only-last-differs",
                        LARGE.mod3(0),
                        "only the last bulb differs",
                        one -> differsOnlyAt(one, one.n() - 1),
                        toggling(n -> n - 1)),
                Goal.of("large-zero", LARGE, "the answer 0", one -> one.answer() == 0, pressing(n -> i -> false)),
                Goal.of(
                        "large-sparse",
                        LARGE.mod3(2),
                        "a few presses, where the other branch needs very many",
                        one -> one.answer() > 0 && one.answer() <= 10 && onlyBestIs(one, 1),
                        pressing(n -> i -> i == 0 || i == n / 2 || i == n - 1)),
                Goal.of(
                        "large-both-heavy",
                        LARGE.mod3(2),
                        "both branches past 65,535 presses",
                        one -> one.answer() > 65_535,
                        pressing(n -> i -> i % 3 == 2 || i < n / 2 - 4)),
                Goal.of(
                        "largest-answer",
                        LARGEST,
                        "the largest answer, N",
                        one -> one.answer() == MAX_N,
                        pressing(n -> i -> true)));
    }

    private static List<Goal> unsolvable() {
        return List.of(
                Goal.of(
                        "smallest-unsolvable-first",
                        SMALLEST,
                        "only the first bulb differs",
                        one -> differsOnlyAt(one, 0),
                        toggling(n -> 0)),
                Goal.of(
                        "smallest-unsolvable-last",
                        SMALLEST,
                        "only the last bulb differs",
                        one -> differsOnlyAt(one, 1),
                        toggling(n -> 1)),
                Goal.of(
                        "small-unsolvable",
                        SMALL.mod3(2),
                        "no solution",
                        one -> !one.isSolvable(),
                        BulbsGoals::unsolvable),
                Goal.of(
                        "large-unsolvable",
                        LARGE.mod3(2),
                        "no solution, after many presses",
                        one -> !one.isSolvable() && Branch.of(one, 0).presses() > one.n() / 4,
                        BulbsGoals::unsolvable),
                Goal.of(
                        "large-unsolvable-last",
                        LARGE.mod3(2),
                        "only the last bulb differs",
                        one -> differsOnlyAt(one, one.n() - 1),
                        toggling(n -> n - 1)));
    }

    private static Goal small(int residue, int first, boolean last) {
        return Goal.of(
                "small-mod" + residue + (first == 1 ? "-first" : "-no-first") + (last ? "-last" : "-no-last"),
                SMALL.mod3(residue),
                "the only best way " + verb(first == 1) + " the first switch and " + verb(last) + " the last"
                        + (residue != 2
                                ? ""
                                : last
                                        ? "; it has one digit, and the other way two"
                                        : "; the other way is under N/2 too"),
                one -> one.answer() > 2
                        && onlyBestIs(one, first)
                        && Branch.of(one, first).pressesLast() == last
                        && isMixed(one)
                        && (residue != 2
                                || isClose(one, Branch.of(one, 1 - first).answer(), last)),
                BulbsGoals::solvable);
    }

    /** The other branch looks the better to a program that compares counts as text, or stops at a good-looking one. */
    private static boolean isClose(Case one, int other, boolean asText) {
        return asText ? one.answer() < 10 && other >= 10 : 2 * other < one.n();
    }

    private static Goal large(int residue, int first) {
        return Goal.of(
                "large-mod" + residue + (first == 1 ? "-first" : "-no-first"),
                LARGE.mod3(residue),
                "the only best way " + verb(first == 1) + " the first switch, in about N/2 presses",
                one -> one.answer() > one.n() / 3 && one.answer() < one.n() * 3 / 5 && onlyBestIs(one, first),
                BulbsGoals::solvable);
    }

    private static String verb(boolean pressed) {
        return pressed ? "presses" : "leaves";
    }

    private static boolean onlyBestIs(Case one, int first) {
        return Branch.of(one, first).answer() == one.answer()
                && Branch.of(one, 1 - first).answer() != one.answer();
    }

    private static boolean isMixed(Case one) {
        return Stream.of(one.start(), one.target()).allMatch(row -> row.contains("0") && row.contains("1"));
    }

    private static boolean differsOnlyAt(Case one, int bulb) {
        return toggled(one.start(), i -> i == bulb).equals(one.target());
    }

    private static Setup solvable(int n, Random random) {
        return Bulbs.PUZZLE.solvable(new Size.Row(n), random);
    }

    private static Setup unsolvable(int n, Random random) {
        return Bulbs.PUZZLE.spoil(solvable(n, random), random);
    }

    /** A random start, and the target that these switches of a row of N make of it. */
    private static Goal.Maker pressing(IntFunction<IntPredicate> switches) {
        return (n, random) -> {
            IntPredicate pressed = i -> i >= 0 && i < n && switches.apply(n).test(i);
            String start = solvable(n, random).start();
            return Setup.row(start, toggled(start, i -> pressed.test(i - 1) ^ pressed.test(i) ^ pressed.test(i + 1)));
        };
    }

    private static Goal.Maker toggling(IntUnaryOperator bulb) {
        return (n, random) -> {
            String start = solvable(n, random).start();
            return Setup.row(start, toggled(start, i -> i == bulb.applyAsInt(n)));
        };
    }

    static String toggled(String row, IntPredicate bulbs) {
        return new Board(
                        new Size.Row(row.length()), Bulbs.SYMBOLS, i -> (row.charAt(i) - '0') ^ (bulbs.test(i) ? 1 : 0))
                .toString();
    }
}
