package io.flipbatch.problem.textbook;

import static io.flipbatch.problem.textbook.WrongAnywhere.best;
import static io.flipbatch.problem.textbook.WrongAnywhere.firstThatWorks;

import java.util.List;
import java.util.stream.Stream;

/** Wrong programs for Baekjoon 2138, a row of bulbs. {@link Branch} is the correct method that they get wrong. */
final class WrongBulbs {
    private WrongBulbs() {}

    static List<WrongProgram> all() {
        return Stream.of(inChoosingABranch(), inTheSweep(), inLimits())
                .flatMap(List::stream)
                .toList();
    }

    private static List<WrongProgram> inChoosingABranch() {
        return List.of(
                WrongProgram.of("never presses the first switch", WrongBulbs::withoutFirstSwitch),
                WrongProgram.of("always presses the first switch", WrongBulbs::withFirstSwitch),
                WrongProgram.of(
                        "returns the branch without the first switch if it works",
                        given -> firstThatWorks(withoutFirstSwitch(given), withFirstSwitch(given))),
                WrongProgram.of(
                        "returns the branch with the first switch if it works",
                        given -> firstThatWorks(withFirstSwitch(given), withoutFirstSwitch(given))),
                WrongProgram.of(
                        "skips the second branch if the first needs at most N/2 presses",
                        given -> withoutFirstSwitch(given) >= 0 && 2 * withoutFirstSwitch(given) <= given.n()
                                ? withoutFirstSwitch(given)
                                : given.answer()),
                WrongProgram.of(
                        "presses the first switch if and only if the first bulb is wrong",
                        given -> Branch.of(
                                        given,
                                        given.start().charAt(0) ^ given.target().charAt(0))
                                .answer()),
                WrongProgram.of(
                        "does not count the first switch",
                        given -> best(withoutFirstSwitch(given), withFirstSwitch(given) - 1)),
                WrongProgram.of(
                        "takes the minimum even where a branch is -1",
                        given -> Math.min(withoutFirstSwitch(given), withFirstSwitch(given))));
    }

    private static List<WrongProgram> inTheSweep() {
        return List.of(
                WrongProgram.of(
                        "never checks the last bulb",
                        given -> Math.min(
                                Branch.of(given, 0).presses(),
                                Branch.of(given, 1).presses())),
                WrongProgram.of(
                        "stops before the last switch",
                        given -> best(withoutLastSwitch(Branch.of(given, 0)), withoutLastSwitch(Branch.of(given, 1)))),
                WrongProgram.of("starts the second branch from what the first left", WrongBulbs::rowNotRestored),
                WrongProgram.of(
                        "adds the second branch's presses to the first's",
                        given -> best(
                                withoutFirstSwitch(given),
                                withFirstSwitch(given) < 0
                                        ? -1
                                        : withFirstSwitch(given)
                                                + Branch.of(given, 0).presses())),
                WrongProgram.of(
                        "lets the first switch toggle the last bulb, through index -1",
                        given -> best(
                                withoutFirstSwitch(given),
                                Branch.of(toggleLast(given.start()), given.target(), 1)
                                        .answer())),
                WrongProgram.of("prints -1 whenever N mod 3 = 2", given -> given.n() % 3 == 2 ? -1 : given.answer()),
                WrongProgram.of(
                        "reads a third bulb where N is 2",
                        given -> given.n() < 3 ? WrongProgram.NO_ANSWER : given.answer()));
    }

    private static List<WrongProgram> inLimits() {
        return List.of(
                WrongAnywhere.zeroIsFailure(),
                WrongAnywhere.zeroForImpossible(),
                WrongAnywhere.smallBuffer(Long.SIZE),
                WrongAnywhere.smallBuffer(100_000 - 1),
                WrongAnywhere.narrowCounter(Short.SIZE),
                WrongAnywhere.smallInfinity(100_000),
                WrongAnywhere.copiesForEachMove(),
                WrongAnywhere.deepRecursion());
    }

    private static int withoutFirstSwitch(Given given) {
        return Branch.of(given, 0).answer();
    }

    private static int withFirstSwitch(Given given) {
        return Branch.of(given, 1).answer();
    }

    private static int withoutLastSwitch(Branch branch) {
        return branch.pressesLast() ? -1 : branch.answer();
    }

    /**
     * Runs the second branch on the row that the first branch left behind, in which only the last bulb can be wrong.
     */
    private static int rowNotRestored(Given given) {
        int first = withoutFirstSwitch(given);
        String left = first >= 0 ? given.target() : toggleLast(given.target());
        return best(first, Branch.of(left, given.target(), 1).answer());
    }

    private static String toggleLast(String row) {
        return row.substring(0, row.length() - 1) + (row.endsWith("0") ? "1" : "0");
    }
}
