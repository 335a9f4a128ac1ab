package io.flipbatch.problem.othello;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.CommonMistakes;
import io.flipbatch.problem.Mistake;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Wrong solutions to 13413. */
final class OthelloMistakes {
    private static final int ROOM_FOR_CASES = 999;

    private OthelloMistakes() {}

    static List<Mistake> all() {
        return List.of(
                counting(
                        "halves-mismatches",
                        "halves the number of wrong pieces",
                        wrong -> (wrong.whites() + wrong.blacks()) / 2),
                counting(
                        "halves-rounding-up",
                        "halves the number of wrong pieces, rounding up",
                        wrong -> (wrong.whites() + wrong.blacks() + 1) / 2),
                counting("never-swaps", "counts every wrong piece", wrong -> wrong.whites() + wrong.blacks()),
                counting(
                        "colour-counts-only",
                        "uses only the difference in colour counts",
                        wrong -> Math.abs(wrong.whites() - wrong.blacks())),
                counting("never-flips", "counts only the swaps", Wrong::swaps),
                counting("only-whites", "counts only the wrongly white pieces", Wrong::whites),
                counting("only-blacks", "counts only the wrongly black pieces", Wrong::blacks),
                Mistake.of("neighbours-only", "swaps only neighbours", OthelloMistakes::neighboursOnly),
                Mistake.of(
                        "skips-first",
                        "starts at the second piece",
                        one -> Wrong.of(one, 1, one.n()).answer()),
                Mistake.of(
                        "skips-last",
                        "stops before the last piece",
                        one -> Wrong.of(one, 0, one.n() - 1).answer()),
                keeping("counts-not-reset", "keeps its counts from case to case", UnaryOperator.identity()),
                keeping(
                        "leftovers-not-reset",
                        "keeps the pieces that it did not swap for the next case",
                        wrong -> new Wrong(wrong.whites() - wrong.swaps(), wrong.blacks() - wrong.swaps())),
                new Mistake(
                        "stale-buffer",
                        "compares the end of the case before too, where that was longer",
                        OthelloMistakes::staleBuffer,
                        null),
                new Mistake(
                        "first-case-only",
                        "answers only the first case",
                        cases -> new int[] {cases.get(0).answer()},
                        null),
                new Mistake(
                        "few-cases",
                        "has room for only " + ROOM_FOR_CASES + " answers",
                        cases -> cases.stream()
                                .limit(ROOM_FOR_CASES)
                                .mapToInt(Case::answer)
                                .toArray(),
                        null),
                CommonMistakes.smallBuffer(OthelloProblem.MAX_N - 1),
                CommonMistakes.narrowCounter(Short.SIZE),
                CommonMistakes.copiesForEachMove(),
                CommonMistakes.deepRecursion());
    }

    private static Mistake counting(String name, String description, ToIntFunction<Wrong> answer) {
        return Mistake.of(name, description, one -> answer.applyAsInt(Wrong.of(one)));
    }

    /** A mistake that starts each case with what {@code kept} leaves of the counts of the one before. */
    private static Mistake keeping(String name, String description, UnaryOperator<Wrong> kept) {
        Function<List<Case>, int[]> program = cases -> {
            int[] answers = new int[cases.size()];
            Wrong wrong = new Wrong(0, 0);
            for (int i = 0; i < answers.length; i++) {
                wrong = kept.apply(wrong).plus(Wrong.of(cases.get(i)));
                answers[i] = wrong.answer();
            }
            return answers;
        };
        return new Mistake(name, description, program, null);
    }

    private static int neighboursOnly(Case one) {
        int moves = 0;
        int at = 0;
        while (at < one.n()) {
            moves += one.start().charAt(at) == one.target().charAt(at) ? 0 : 1;
            at += at + 1 < one.n() && Wrong.of(one, at, at + 2).swaps() == 1 ? 2 : 1;
        }
        return moves;
    }

    private static int[] staleBuffer(List<Case> cases) {
        int[] answers = cases.stream().mapToInt(Case::answer).toArray();
        for (int i = 1; i < answers.length; i++) {
            Case before = cases.get(i - 1);
            Wrong stale = Wrong.of(before, cases.get(i).n(), before.n());
            answers[i] = Wrong.of(cases.get(i)).plus(stale).answer();
        }
        return answers;
    }
}
