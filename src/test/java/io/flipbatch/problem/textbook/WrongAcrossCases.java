package io.flipbatch.problem.textbook;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;

/** Wrong programs that solve one case correctly, but mishandle a file of several cases. */
final class WrongAcrossCases {
    private WrongAcrossCases() {}

    static List<WrongProgram> inAnyFile() {
        return List.of(
                roomFor(1),
                roomFor(9),
                carrying("does not reset its minimum", WrongAnywhere::best),
                carrying("does not reset its count", (before, now) -> now < 0 ? now : now + Math.max(0, before)),
                stopsAfter(
                        "returns from main where it should go on, after a solved board", given -> given.answer() == 0));
    }

    static List<WrongProgram> withImpossibleCases() {
        return List.of(
                carrying("prints the last answer again where there is none", (before, now) -> now < 0 ? before : now),
                carrying("does not reset its flag of failure", (before, now) -> before < 0 ? before : now),
                stopsAfter("returns from main after printing -1", given -> !given.isSolvable()));
    }

    static List<WrongProgram> withNames() {
        return List.of(
                failsAt(
                        "compares only three letters with 'end'",
                        given -> given.name().startsWith("end")),
                failsAt(
                        "looks for 'end' at the end of a name",
                        given -> given.name().endsWith("end")),
                failsAt(
                        "stops at a name that starts with 'e'",
                        given -> given.name().startsWith("e")),
                failsAt("reads only letters as a name", given -> !given.name().matches("[A-Za-z]+")),
                failsAt(
                        "has no room for the zero byte after a name of 100",
                        given -> given.name().length() >= 100),
                new WrongProgram(
                        "keeps its answers in a map by name",
                        cases -> cases.stream().map(Given::name).distinct().count() < cases.size()));
    }

    /** Returns a program that fails if a file has more than {@code most} cases. */
    static WrongProgram roomFor(int most) {
        return new WrongProgram("answers only " + most + " of the cases", cases -> cases.size() > most);
    }

    private static WrongProgram failsAt(String description, Predicate<Given> test) {
        return WrongProgram.of(description, given -> test.test(given) ? WrongProgram.NO_ANSWER : given.answer());
    }

    private static WrongProgram stopsAfter(String description, Predicate<Given> test) {
        return new WrongProgram(
                description, cases -> cases.stream().limit(cases.size() - 1L).anyMatch(test));
    }

    /** Returns a program that computes each answer from its previous answer and the right answer. */
    private static WrongProgram carrying(String description, IntBinaryOperator next) {
        return WrongProgram.ofFile(description, cases -> {
            int[] answers = cases.stream().mapToInt(Given::answer).toArray();
            for (int i = 1; i < answers.length; i++) {
                answers[i] = next.applyAsInt(answers[i - 1], answers[i]);
            }
            return answers;
        });
    }
}
