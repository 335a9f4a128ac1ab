package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.spelling.Spelling;
import io.flipbatch.text.Span;

/**
 * Grades an attempt by playing its moves on the board. The options decide what a text means, so no text is tried in two
 * ways. Thread-safe.
 *
 * @param spelling how the user's boards are written, which also applies to a grid of presses
 * @param effort the steps of search that the proof of {@link Review#left} may take
 */
public record Grader(MoveStyle style, Spelling spelling, long effort) {
    /** Grades any text against an instance whose outcome is known, in time linear in the length of the text. */
    public Review review(Instance instance, Outcome outcome, Span attempt) {
        Answer answer;
        try {
            answer = style.extractors().isEmpty()
                    ? read(instance, attempt)
                    : new AnswerFinder(style.extractors(), text -> read(instance, text)).find(attempt);
        } catch (UnreadableAttempt fault) {
            return Review.unreadable(fault);
        }
        UnreadableAttempt fault = answer.fault();
        if (fault != null) {
            return Review.unreadable(fault);
        }
        return answer.claimsNoSolution()
                ? Review.ofClaim(outcome instanceof Outcome.Unsolvable)
                : answer.game().review(outcome, effort);
    }

    private Answer read(Instance instance, Span text) {
        PressGrid pressGrid = new PressGrid(instance, spelling);
        if (style.notation() == Notation.GRID) {
            // A grid of presses may have the user's symbol for a hole, which the grammar does not know.
            Game game = new Game(instance);
            if (pressGrid.play(PlainCharacters.of(text).strip(), game)) {
                return new Answer(game, false, null);
            }
        }
        boolean isReply = !style.extractors().isEmpty();
        Tokeniser tokens = new Tokeniser(text.strip(), isReply);
        return new AnswerGrammar(tokens, new MoveReader(tokens, instance, style, pressGrid), isReply).read();
    }
}
