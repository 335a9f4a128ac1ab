package io.flipbatch.problem.textbook;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Wrong programs for Baekjoon 13413, in which a move flips one Othello piece or swaps any two pieces. */
final class WrongOthello {
    private static final int ROOM_FOR_CASES = 999;

    private WrongOthello() {}

    static List<WrongProgram> all() {
        return List.of(
                counting("halves the number of wrong pieces", wrong -> (wrong.whites() + wrong.blacks()) / 2),
                counting(
                        "halves the number of wrong pieces, rounding up",
                        wrong -> (wrong.whites() + wrong.blacks() + 1) / 2),
                counting("counts every wrong piece", wrong -> wrong.whites() + wrong.blacks()),
                counting(
                        "uses only the difference in colour counts",
                        wrong -> Math.abs(wrong.whites() - wrong.blacks())),
                counting("counts only the swaps", Mismatches::swaps),
                counting("counts only the wrongly white pieces", Mismatches::whites),
                counting("counts only the wrongly black pieces", Mismatches::blacks),
                WrongProgram.of("swaps only neighbours", WrongOthello::neighboursOnly),
                WrongProgram.of(
                        "starts at the second piece",
                        given -> Mismatches.of(given, 1, given.n()).answer()),
                WrongProgram.of(
                        "stops before the last piece",
                        given -> Mismatches.of(given, 0, given.n() - 1).answer()),
                keeping("keeps its counts from case to case", UnaryOperator.identity()),
                keeping(
                        "keeps the pieces that it did not swap for the next case",
                        wrong -> new Mismatches(wrong.whites() - wrong.swaps(), wrong.blacks() - wrong.swaps())),
                WrongProgram.ofFile(
                        "compares the end of the case before too, where that was longer", WrongOthello::staleBuffer),
                WrongProgram.ofFile("answers only the first case", cases ->
                        new int[] {cases.get(0).answer()}),
                WrongProgram.ofFile(
                        "has room for only " + ROOM_FOR_CASES + " answers",
                        cases -> cases.stream()
                                .limit(ROOM_FOR_CASES)
                                .mapToInt(Given::answer)
                                .toArray()),
                WrongProgram.ofFile(
                        "reads T into 16 bits",
                        cases -> cases.stream()
                                .limit(cases.size() % 65_536)
                                .mapToInt(Given::answer)
                                .toArray()),
                WrongAnywhere.smallBuffer(100_000 - 1),
                WrongAnywhere.narrowCounter(Short.SIZE),
                WrongAnywhere.copiesForEachMove(),
                WrongAnywhere.deepRecursion());
    }

    private static WrongProgram counting(String description, ToIntFunction<Mismatches> answer) {
        return WrongProgram.of(description, given -> answer.applyAsInt(Mismatches.of(given)));
    }

    /**
     * Returns a program that does not reset its counts. {@code kept} gives what remains of them from the previous case.
     */
    private static WrongProgram keeping(String description, UnaryOperator<Mismatches> kept) {
        Function<List<Given>, int[]> program = cases -> {
            int[] answers = new int[cases.size()];
            Mismatches wrong = new Mismatches(0, 0);
            for (int i = 0; i < answers.length; i++) {
                wrong = kept.apply(wrong).plus(Mismatches.of(cases.get(i)));
                answers[i] = wrong.answer();
            }
            return answers;
        };
        return WrongProgram.ofFile(description, program);
    }

    private static int neighboursOnly(Given given) {
        int moves = 0;
        int at = 0;
        while (at < given.n()) {
            moves += given.start().charAt(at) == given.target().charAt(at) ? 0 : 1;
            at += at + 1 < given.n() && Mismatches.of(given, at, at + 2).swaps() == 1 ? 2 : 1;
        }
        return moves;
    }

    private static int[] staleBuffer(List<Given> cases) {
        int[] answers = cases.stream().mapToInt(Given::answer).toArray();
        for (int i = 1; i < answers.length; i++) {
            Given before = cases.get(i - 1);
            Mismatches stale = Mismatches.of(before, cases.get(i).n(), before.n());
            answers[i] = Mismatches.of(cases.get(i)).plus(stale).answer();
        }
        return answers;
    }
}
