package io.flipbatch.problem.textbook;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A wrong solution to one problem, written in the way that a contestant might write it. It shares no code with the
 * known mistakes in {@code problem.strength}, so it is an independent check of the generated tests.
 *
 * @param description the text that continues the words "a program that"
 * @param fails tests whether the program gives a wrong output for a file with these cases
 */
record WrongProgram(String description, Predicate<List<Given>> fails) {
    /** The value that a program returns to signal that it would crash or run out of time. */
    static final int NO_ANSWER = Integer.MIN_VALUE;

    /** Returns a program that answers each case independently of the other cases. */
    static WrongProgram of(String description, ToIntFunction<Given> answer) {
        return new WrongProgram(
                description, cases -> cases.stream().anyMatch(given -> answer.applyAsInt(given) != given.answer()));
    }

    /** Returns a program whose answer to a case may depend on the other cases of the file. */
    static WrongProgram ofFile(String description, Function<List<Given>, int[]> answers) {
        return new WrongProgram(
                description,
                cases -> !Arrays.equals(
                        answers.apply(cases),
                        cases.stream().mapToInt(Given::answer).toArray()));
    }

    /** Returns a program that makes this mistake only on the special cases, and is right on all other cases. */
    WrongProgram only(String where, Predicate<Given> special) {
        return new WrongProgram(
                description + ", " + where,
                cases -> fails.test(cases.stream().filter(special).toList()));
    }

    /**
     * Returns a program that prints the presses as one digit for each cell, or nothing if there is no solution. It is
     * only for problems in which exactly one grid of presses is right.
     */
    static WrongProgram printing(String description, Function<Given, String> presses) {
        return new WrongProgram(
                description,
                cases -> cases.stream().anyMatch(given -> !presses.apply(given).equals(given.presses())));
    }
}
