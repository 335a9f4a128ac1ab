package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Span;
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
            return new Game(instance, origin).grade(outcome, text);
        }
        // [1,4] is a list of two flat indexes, but also one pair. The attempt has the benefit of the doubt.
        boolean pairFirst = text.at(0) == '(';
        Grade likely = new Game(instance, origin).grade(outcome, pairFirst ? text : inside);
        if (likely.isOk()) {
            return likely;
        }
        Grade other = new Game(instance, origin).grade(outcome, pairFirst ? inside : text);
        return other.isOk() || likely.verdict() == Grade.Verdict.UNREADABLE ? other : likely;
    }
}
