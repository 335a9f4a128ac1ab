package io.flipbatch.problem;

import io.flipbatch.text.Words;
import java.util.Arrays;

/** Mistakes that have nothing to do with the puzzle: a right method, let down by its limits or its output. */
public final class CommonMistakes {
    private static final long STEPS_IN_TIME = 2_000_000_000L;
    private static final int STACK_FRAMES = 50_000;

    private CommonMistakes() {}

    public static Mistake smallBuffer(int cells) {
        return Mistake.of(
                "buffer-of-" + cells,
                "has room for only N = " + Words.number(cells),
                one -> one.n() > cells ? Mistake.NO_ANSWER : one.answer());
    }

    public static Mistake narrowCounter(int bits) {
        return Mistake.of(
                bits + "-bit-counter",
                "counts moves in " + bits + " bits",
                one -> one.isSolvable() ? one.answer() % (1 << bits) : -1);
    }

    public static Mistake smallInfinity(int infinity) {
        return Mistake.of(
                "infinity-of-" + infinity,
                "takes a count of " + Words.number(infinity) + " or more for no solution",
                one -> one.answer() >= infinity ? -1 : one.answer());
    }

    public static Mistake zeroIsFailure() {
        return Mistake.of(
                "zero-is-failure",
                "takes an answer of 0 for no solution",
                one -> one.answer() == 0 ? -1 : one.answer());
    }

    public static Mistake zeroForImpossible() {
        return Mistake.of(
                "zero-for-impossible", "prints 0 where there is no solution", one -> Math.max(0, one.answer()));
    }

    public static Mistake copiesForEachMove() {
        return Mistake.of(
                "quadratic",
                "copies or searches the whole row for each move, and runs out of time",
                one -> (long) one.n() * one.answer() > STEPS_IN_TIME ? Mistake.NO_ANSWER : one.answer());
    }

    public static Mistake deepRecursion() {
        return Mistake.of(
                "deep-recursion",
                "recurses once for each cell, and overflows its stack",
                one -> one.n() > STACK_FRAMES ? Mistake.NO_ANSWER : one.answer());
    }

    /** The least of some branches' answers, of which -1 stands for a branch that fails. */
    public static int best(int... answers) {
        return Arrays.stream(answers).filter(answer -> answer >= 0).min().orElse(-1);
    }

    /** The first of some branches' answers that is not -1. */
    public static int firstThatWorks(int... answers) {
        return Arrays.stream(answers).filter(answer -> answer >= 0).findFirst().orElse(-1);
    }
}
