package io.flipbatch.problem.rgb;

import static io.flipbatch.problem.rgb.RgbProblem.MAX_ANSWER;
import static io.flipbatch.problem.rgb.RgbProblem.MAX_N;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Range;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.rgb.Rgb;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a complete test set for 30023 contains. Only where N mod 3 = 0 can more than one colour be reached. */
final class RgbGoals {
    private static final List<String> COLOURS = List.of("red", "green", "blue");
    private static final Range SMALLEST = Range.exactly(3);
    private static final Range SMALL = Range.of(6, 30);
    private static final Range LARGE = Range.of(MAX_N / 2, MAX_N);

    private RgbGoals() {}

    static List<Goal> all() {
        List<Goal> goals = new ArrayList<>(extremes());
        for (int colour = 0; colour < 3; colour++) {
            goals.add(uniform(colour));
            goals.add(large(0, colour));
            goals.add(tie(colour));
        }
        List.of("XXY", "XYY", "XYX", "XYZ").forEach(shape -> goals.add(smallestUnsolvable(shape)));
        goals.add(large(1, 1));
        goals.add(large(2, 2));
        for (int residue = 0; residue < 3; residue++) {
            for (int colour = 0; colour < 3; colour++) {
                goals.add(small(residue, colour));
            }
            goals.add(nearMiss(residue, "last", Sweep::last));
            // Where N mod 3 = 1, a right second-last bulb means that some colour works.
            if (residue != 1) {
                goals.add(nearMiss(residue, "second-last", Sweep::secondLast));
            }
            goals.add(Goal.of(
                    "large-mod" + residue + "-unsolvable",
                    LARGE.mod3(residue),
                    "no solution",
                    one -> !one.isSolvable(),
                    RgbGoals::unsolvable));
        }
        return goals;
    }

    private static List<Goal> extremes() {
        return List.of(
                Goal.of(
                        "absent-colour",
                        Range.of(4, 12),
                        "the only best colour is not in the row",
                        one -> one.isSolvable()
                                && onlyBestIs(one, best(one).goal())
                                && one.start()
                                                .indexOf(Rgb.SYMBOLS.charAt(
                                                        best(one).goal()))
                                        < 0,
                        RgbGoals::solvable),
                Goal.of(
                        "only-first-place",
                        Range.of(4, 5),
                        "one press, at the first place",
                        one -> one.answer() == 1 && best(one).goal() != Sweep.colour(one.start(), 0),
                        pressing(n -> i -> i == 0 ? 1 : 0)),
                Goal.of(
                        "only-last-place",
                        Range.of(4, 30),
                        "two presses, both at the last place",
                        one -> one.answer() == 2 && best(one).lastPresses() == 2,
                        pressing(n -> i -> i == n - 3 ? 2 : 0)),
                Goal.of(
                        "last-two-agree",
                        SMALL.mod3(0),
                        "no solution, though the last two bulbs end in one colour",
                        one -> !one.isSolvable() && sweeps(one).anyMatch(sweep -> sweep.secondLast() == sweep.last()),
                        RgbGoals::any),
                Goal.of(
                        "medium",
                        Range.of(1001, 9999),
                        "a solvable row",
                        one -> one.answer() > 255,
                        RgbGoals::solvable),
                Goal.of("large-zero", LARGE, "the answer 0", one -> one.answer() == 0, pressing(n -> i -> 0)),
                Goal.of(
                        "large-all-heavy",
                        LARGE.mod3(0),
                        "every colour past 131,072 presses",
                        one -> one.answer() > 1 << 17,
                        pressing(n -> i -> i % 3 == 0 ? i / 3 % 3 : 2)),
                Goal.of(
                        "largest-answer",
                        Range.exactly(MAX_N),
                        "the largest answer, 2(N-2)",
                        one -> one.answer() == MAX_ANSWER,
                        pressing(n -> i -> 2)));
    }

    private static Goal uniform(int colour) {
        String row = Rgb.SYMBOLS.substring(colour, colour + 1).repeat(3);
        return Goal.of(
                "smallest-all-" + COLOURS.get(colour),
                SMALLEST,
                "all " + COLOURS.get(colour) + " already",
                one -> one.start().equals(row),
                (n, random) -> Setup.row(row, ""));
    }

    /** Like letters of the shape stand for like colours. */
    private static Goal smallestUnsolvable(String shape) {
        return Goal.of(
                "smallest-" + shape.toLowerCase(Locale.ROOT),
                SMALLEST,
                "no solution, with colours like " + shape,
                one -> IntStream.range(0, 3)
                        .allMatch(i -> one.start().indexOf(one.start().charAt(i)) == shape.indexOf(shape.charAt(i))),
                RgbGoals::any);
    }

    private static Goal tie(int worst) {
        return Goal.of(
                "tie-without-" + COLOURS.get(worst),
                SMALL.mod3(0),
                COLOURS.get(worst) + " is worse than the other two, which tie",
                one -> one.isSolvable()
                        && sweeps(one).allMatch(sweep -> (sweep.answer() == one.answer()) == (sweep.goal() != worst)),
                RgbGoals::solvable);
    }

    /**
     * Where all colours work, whether the runner-up is {@code step} colours after the best. The small and the large
     * goals between them have all six orders.
     */
    private static boolean hasRunnerUp(Case one, int colour, int step) {
        return one.n() % 3 != 0
                || Sweep.of(one.start(), (colour + step) % 3).answer()
                        < Sweep.of(one.start(), (colour + 2 * step) % 3).answer();
    }

    private static String runnerUp(int residue, int colour, int step) {
        return residue == 0 ? ", before " + COLOURS.get((colour + step) % 3) : "";
    }

    /** The nine goals between them press the first and the last place 0, 1 and 2 times, in each pairing. */
    private static Goal small(int residue, int colour) {
        int firstPresses = (residue + colour + 1) % 3;
        int lastPresses = (residue + 2 * colour) % 3;
        return Goal.of(
                "small-mod" + residue + "-" + COLOURS.get(colour),
                SMALL.mod3(residue),
                "only " + COLOURS.get(colour) + " is best" + runnerUp(residue, colour, 1)
                        + ", and presses the first place " + Words.count(firstPresses, "time") + " and the last "
                        + Words.count(lastPresses, "time"),
                one -> one.answer() > 3
                        && (Sweep.colour(one.start(), 0) + firstPresses) % 3 == colour
                        && onlyBestIs(one, colour)
                        && hasRunnerUp(one, colour, 1)
                        && best(one).lastPresses() == lastPresses,
                RgbGoals::solvable);
    }

    private static Goal large(int residue, int colour) {
        return Goal.of(
                "large-mod" + residue + "-" + COLOURS.get(colour),
                LARGE.mod3(residue),
                "only " + COLOURS.get(colour) + " is best" + runnerUp(residue, colour, 2) + ", with about N presses",
                one -> one.answer() > one.n() * 3 / 4
                        && one.answer() < one.n() * 5 / 4
                        && onlyBestIs(one, colour)
                        && hasRunnerUp(one, colour, 2),
                RgbGoals::solvable);
    }

    /** A program that checks only one of the last two bulbs finds a solution here. */
    private static Goal nearMiss(int residue, String which, ToIntFunction<Sweep> bulb) {
        return Goal.of(
                "small-mod" + residue + "-only-" + which + "-right",
                SMALL.mod3(residue),
                "no solution, though the " + which + " bulb comes out right",
                one -> !one.isSolvable() && sweeps(one).anyMatch(sweep -> bulb.applyAsInt(sweep) == sweep.goal()),
                RgbGoals::any);
    }

    private static Stream<Sweep> sweeps(Case one) {
        return IntStream.range(0, 3).mapToObj(colour -> Sweep.of(one.start(), colour));
    }

    private static Sweep best(Case one) {
        return sweeps(one)
                .filter(sweep -> sweep.answer() == one.answer())
                .findFirst()
                .orElseThrow();
    }

    private static boolean onlyBestIs(Case one, int colour) {
        return sweeps(one).allMatch(sweep -> (sweep.answer() == one.answer()) == (sweep.goal() == colour));
    }

    private static Setup any(int n, Random random) {
        return Setup.row(Board.random(new Size.Row(n), Rgb.SYMBOLS, random).toString(), "");
    }

    private static Setup solvable(int n, Random random) {
        return Rgb.PUZZLE.solvable(new Size.Row(n), random);
    }

    private static Setup unsolvable(int n, Random random) {
        return Rgb.PUZZLE.spoil(solvable(n, random), random);
    }

    /** The row that these presses at each place of a row of N turn into a random colour. */
    private static Goal.Maker pressing(IntFunction<IntUnaryOperator> presses) {
        return (n, random) -> {
            int goal = random.nextInt(3);
            IntUnaryOperator at = i -> i >= 0 && i < n - 2 ? presses.apply(n).applyAsInt(i) : 0;
            IntUnaryOperator colour =
                    i -> (goal + 6 - at.applyAsInt(i) - at.applyAsInt(i - 1) - at.applyAsInt(i - 2)) % 3;
            return Setup.row(new Board(new Size.Row(n), Rgb.SYMBOLS, colour).toString(), "");
        };
    }
}
