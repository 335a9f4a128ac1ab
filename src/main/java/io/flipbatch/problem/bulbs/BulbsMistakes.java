package io.flipbatch.problem.bulbs;

import static io.flipbatch.problem.CommonMistakes.best;
import static io.flipbatch.problem.CommonMistakes.firstThatWorks;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.CommonMistakes;
import io.flipbatch.problem.Mistake;
import java.util.List;
import java.util.stream.Stream;

/** Wrong solutions to 2138. */
final class BulbsMistakes {
    private BulbsMistakes() {}

    static List<Mistake> all() {
        return Stream.of(inChoosingABranch(), inTheSweep(), inLimits())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Mistake> inChoosingABranch() {
        return List.of(
                Mistake.of("never-first", "never presses the first switch", BulbsMistakes::without),
                Mistake.of("always-first", "always presses the first switch", BulbsMistakes::with),
                Mistake.of(
                        "unpressed-wins",
                        "returns the branch without the first switch if it works",
                        one -> firstThatWorks(without(one), with(one))),
                Mistake.of(
                        "pressed-wins",
                        "returns the branch with the first switch if it works",
                        one -> firstThatWorks(with(one), without(one))),
                Mistake.of(
                        "good-enough",
                        "skips the second branch if the first needs at most N/2 presses",
                        one -> without(one) >= 0 && 2 * without(one) <= one.n() ? without(one) : one.answer()),
                Mistake.of(
                        "first-by-first-bulb",
                        "presses the first switch just when the first bulb is wrong",
                        one -> Branch.of(
                                        one,
                                        one.start().charAt(0) ^ one.target().charAt(0))
                                .answer()),
                Mistake.of(
                        "first-not-counted",
                        "does not count the first switch",
                        one -> best(without(one), with(one) - 1)),
                Mistake.of(
                        "minimum-with-minus-one",
                        "takes the minimum even where a branch is -1",
                        one -> Math.min(without(one), with(one))));
    }

    private static List<Mistake> inTheSweep() {
        return List.of(
                Mistake.of(
                        "last-bulb-unchecked",
                        "never checks the last bulb",
                        one -> Math.min(
                                Branch.of(one, 0).presses(), Branch.of(one, 1).presses())),
                Mistake.of(
                        "never-last",
                        "stops before the last switch",
                        one -> best(sparingLast(Branch.of(one, 0)), sparingLast(Branch.of(one, 1)))),
                Mistake.of(
                        "row-not-restored",
                        "starts the second branch from what the first left",
                        BulbsMistakes::rowNotRestored),
                Mistake.of(
                        "count-not-reset",
                        "adds the second branch's presses to the first's",
                        one -> best(
                                without(one),
                                with(one) < 0
                                        ? -1
                                        : with(one) + Branch.of(one, 0).presses())),
                Mistake.of(
                        "first-wraps-round",
                        "lets the first switch toggle the last bulb, through index -1",
                        one -> best(
                                without(one),
                                Branch.of(toggleLast(one.start()), one.target(), 1)
                                        .answer())),
                Mistake.of(
                        "gives-up-on-mod-2",
                        "prints -1 whenever N mod 3 = 2",
                        one -> one.n() % 3 == 2 ? -1 : one.answer()),
                Mistake.of(
                        "needs-three-bulbs",
                        "reads a third bulb where N is 2",
                        one -> one.n() < 3 ? Mistake.NO_ANSWER : one.answer()));
    }

    private static List<Mistake> inLimits() {
        return List.of(
                CommonMistakes.zeroIsFailure(),
                CommonMistakes.zeroForImpossible(),
                CommonMistakes.smallBuffer(Long.SIZE),
                CommonMistakes.smallBuffer(BulbsProblem.MAX_N - 1),
                CommonMistakes.narrowCounter(Short.SIZE),
                CommonMistakes.smallInfinity(BulbsProblem.MAX_N),
                CommonMistakes.copiesForEachMove(),
                CommonMistakes.deepRecursion());
    }

    private static int without(Case one) {
        return Branch.of(one, 0).answer();
    }

    private static int with(Case one) {
        return Branch.of(one, 1).answer();
    }

    private static int sparingLast(Branch branch) {
        return branch.pressesLast() ? -1 : branch.answer();
    }

    /** A branch leaves every bulb right, but perhaps the last. */
    private static int rowNotRestored(Case one) {
        int first = without(one);
        String left = first >= 0 ? one.target() : toggleLast(one.target());
        return best(first, Branch.of(left, one.target(), 1).answer());
    }

    private static String toggleLast(String row) {
        return row.substring(0, row.length() - 1) + (row.endsWith("0") ? "1" : "0");
    }
}
