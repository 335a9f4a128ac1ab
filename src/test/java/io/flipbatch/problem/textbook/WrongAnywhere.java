package io.flipbatch.problem.textbook;

import io.flipbatch.text.Phrases;
import java.util.Arrays;

/** Wrong programs for any puzzle. They use a correct method, but fail at a limit or print the wrong output. */
final class WrongAnywhere {
    private static final long STEPS_IN_TIME = 2_000_000_000L;
    private static final int STACK_FRAMES = 50_000;

    private WrongAnywhere() {}

    static WrongProgram smallBuffer(int cells) {
        return WrongProgram.of(
                "has room for only N = " + Phrases.number(cells),
                given -> given.n() > cells ? WrongProgram.NO_ANSWER : given.answer());
    }

    static WrongProgram narrowCounter(int bits) {
        return WrongProgram.of(
                "counts moves in " + bits + " bits", given -> given.isSolvable() ? given.answer() % (1 << bits) : -1);
    }

    static WrongProgram smallInfinity(int infinity) {
        return WrongProgram.of(
                "takes a count of " + Phrases.number(infinity) + " or more for no solution",
                given -> given.answer() >= infinity ? -1 : given.answer());
    }

    static WrongProgram zeroIsFailure() {
        return WrongProgram.of(
                "takes an answer of 0 for no solution", given -> given.answer() == 0 ? -1 : given.answer());
    }

    static WrongProgram zeroForImpossible() {
        return WrongProgram.of("prints 0 where there is no solution", given -> Math.max(0, given.answer()));
    }

    static WrongProgram copiesForEachMove() {
        return WrongProgram.of(
                "copies or searches the whole row for each move, and runs out of time",
                given -> (long) given.n() * given.answer() > STEPS_IN_TIME ? WrongProgram.NO_ANSWER : given.answer());
    }

    static WrongProgram deepRecursion() {
        return WrongProgram.of(
                "recurses once for each cell, and overflows its stack",
                given -> given.n() > STACK_FRAMES ? WrongProgram.NO_ANSWER : given.answer());
    }

    /** Returns the smallest of the answers, ignoring any -1 (no solution). Returns -1 if all answers are -1. */
    static int best(int... answers) {
        return Arrays.stream(answers).filter(answer -> answer >= 0).min().orElse(-1);
    }

    /** Returns the first answer that is not -1 (no solution). Returns -1 if all answers are -1. */
    static int firstThatWorks(int... answers) {
        return Arrays.stream(answers).filter(answer -> answer >= 0).findFirst().orElse(-1);
    }
}
