package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Grades attempts by playing them under the plain rules. Thread-safe.
 *
 * @param origin where numbers start, or null if the user has not said
 */
public record Grader(@Nullable Integer origin) {
    /**
     * Grades any text against an instance whose outcome is known, in time linear in the text.
     *
     * @throws Refusal if it gives a grid's moves as bare numbers, and it is not known where those start
     */
    public Grade grade(Instance instance, Outcome outcome, Span attempt) throws Refusal {
        Span text = attempt.strip();
        Span inside = MoveList.insideBrackets(text);
        if (inside == null) {
            return play(instance, outcome, text);
        }
        // [1,4] is a list of two flat indexes, but also one pair. The attempt has the benefit of the doubt.
        boolean pairFirst = text.at(0) == '(';
        Grade likely = play(instance, outcome, pairFirst ? text : inside);
        if (likely.isOk()) {
            return likely;
        }
        Grade other = play(instance, outcome, pairFirst ? inside : text);
        return other.isOk() || likely.verdict() == Grade.Verdict.UNREADABLE ? other : likely;
    }

    private Grade play(Instance instance, Outcome outcome, Span text) throws Refusal {
        MoveList moves = new MoveList(text);
        Game game = new Game(instance, origin);
        while (moves.next()) {
            if (!game.play(moves)) {
                return Grade.failed(Grade.Verdict.UNREADABLE);
            }
        }
        if (game.claimsNoSolution()) {
            return outcome instanceof Outcome.Unsolvable
                    ? new Grade(Grade.Verdict.OK, OptionalInt.of(0))
                    : Grade.failed(Grade.Verdict.WRONG);
        }
        if (game.lacksOrigin()) {
            throw new Refusal("the attempt " + Visible.quote(text) + " gives its moves as numbers; say whether they"
                    + " start at 0 or 1 with --origin");
        }
        return game.isLegal() ? judge(game, outcome) : Grade.failed(Grade.Verdict.ILLEGAL);
    }

    private static Grade judge(Game game, Outcome outcome) {
        if (!game.isSolved()) {
            return Grade.failed(Grade.Verdict.WRONG);
        }
        if (outcome instanceof Outcome.Unproven) {
            return new Grade(Grade.Verdict.OK, OptionalInt.empty());
        }
        if (outcome instanceof Outcome.Solved solved && game.moves() >= solved.minimum()) {
            return new Grade(Grade.Verdict.OK, OptionalInt.of(game.moves() - solved.minimum()));
        }
        throw new IllegalStateException("an attempt of " + game.moves() + " moves beats what was proven");
    }
}
