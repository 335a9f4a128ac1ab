package io.flipbatch.problem.textbook;

import io.flipbatch.text.Phrases;
import java.util.Arrays;

/** Mistakes that have nothing to do with the puzzle: a right method, let down by its limits or its output. */
final class WrongAnywhere {
    private static final long STEPS_IN_TIME = 2_000_000_000L;
    private static final int STACK_FRAMES = 50_000;

    private WrongAnywhere() {}

    static WrongProgram smallBuffer(int cells) {
        return WrongProgram.of(
                "has room for only N = " + Phrases.number(cells),
                one -> one.n() > cells ? WrongProgram.NO_ANSWER : one.answer());
    }

    static WrongProgram narrowCounter(int bits) {
        return WrongProgram.of(
                "counts moves in " + bits + " bits", one -> one.isSolvable() ? one.answer() % (1 << bits) : -1);
    }

    static WrongProgram smallInfinity(int infinity) {
        return WrongProgram.of(
                "takes a count of " + Phrases.number(infinity) + " or more for no solution",
                one -> one.answer() >= infinity ? -1 : one.answer());
    }

    static WrongProgram zeroIsFailure() {
        return WrongProgram.of("takes an answer of 0 for no solution", one -> one.answer() == 0 ? -1 : one.answer());
    }

    static WrongProgram zeroForImpossible() {
        return WrongProgram.of("prints 0 where there is no solution", one -> Math.max(0, one.answer()));
    }

    static WrongProgram copiesForEachMove() {
        return WrongProgram.of(
                "copies or searches the whole row for each move, and runs out of time",
                one -> (long) one.n() * one.answer() > STEPS_IN_TIME ? WrongProgram.NO_ANSWER : one.answer());
    }

    static WrongProgram deepRecursion() {
        return WrongProgram.of(
                "recurses once for each cell, and overflows its stack",
                one -> one.n() > STACK_FRAMES ? WrongProgram.NO_ANSWER : one.answer());
    }

    /** The least of some branches' answers, of which -1 stands for a branch that fails. */
    static int best(int... answers) {
        return Arrays.stream(answers).filter(answer -> answer >= 0).min().orElse(-1);
    }

    /** The first of some branches' answers that is not -1. */
    static int firstThatWorks(int... answers) {
        return Arrays.stream(answers).filter(answer -> answer >= 0).findFirst().orElse(-1);
    }
}
