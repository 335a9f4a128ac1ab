package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.Span;

/**
 * Grades an attempt by playing its moves on the board. The options decide what a text means, so no text is tried in two
 * ways. Thread-safe.
 *
 * @param spelling how the user's boards are written, which also applies to a grid of presses
 * @param effort the steps of search that the proof of {@link ExplainedGrade#left} may take
 */
public record Grader(MoveStyle style, BoardEncoding spelling, long effort) {
    /** Grades any text against an instance whose outcome is known, in time linear in the length of the text. */
    public ExplainedGrade review(Instance instance, Outcome outcome, Span attempt) {
        StatedAnswer answer;
        try {
            answer = style.extractors().isEmpty()
                    ? read(instance, attempt)
                    : new AnswerFinder(style.extractors(), text -> read(instance, text)).find(attempt);
        } catch (UnreadableAttempt fault) {
            return ExplainedGrade.unreadable(fault);
        }
        UnreadableAttempt fault = answer.fault();
        if (fault != null) {
            return ExplainedGrade.unreadable(fault);
        }
        return answer.claimsNoSolution()
                ? ExplainedGrade.ofClaim(outcome instanceof Outcome.Unsolvable)
                : answer.game().review(outcome, effort);
    }

    private StatedAnswer read(Instance instance, Span text) {
        PressGrid pressGrid = new PressGrid(instance, spelling);
        if (style.notation() == Notation.GRID) {
            // A grid of presses may have the user's symbol for a hole, which the grammar does not know.
            AttemptPlayer game = new AttemptPlayer(instance);
            if (pressGrid.play(PlainCharacters.of(text).strip(), game)) {
                return new StatedAnswer(game, false, null);
            }
        }
        boolean isReply = !style.extractors().isEmpty();
        Tokeniser tokens = new Tokeniser(text.strip(), isReply);
        return new AnswerGrammar(tokens, new MoveReader(tokens, instance, style, pressGrid), isReply).read();
    }
}
