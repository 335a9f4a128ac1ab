package io.flipbatch.problem.textbook;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A wrong solution to one problem, written out as its author would. It shares nothing with the derived mistakes. */
record WrongProgram(String name, String description, Function<List<Given>, int[]> answers) {
    /** The answer of a program that crashes or runs out of time. */
    static final int NO_ANSWER = Integer.MIN_VALUE;

    /** A program that treats each case by itself. */
    static WrongProgram of(String name, String description, ToIntFunction<Given> answer) {
        return new WrongProgram(
                name, description, cases -> cases.stream().mapToInt(answer).toArray());
    }

    boolean failsOn(List<Given> test) {
        return !Arrays.equals(
                answers.apply(test), test.stream().mapToInt(Given::answer).toArray());
    }
}
