package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.Span;

/**
 * Grades an attempt, which is a proposed solution, by playing its moves on the board. Batch runs, audits and the
 * library all grade through this class. The options alone decide what a text means: the grader never tries a second
 * reading to make an attempt pass. It is thread-safe.
 *
 * @param encoding how the user's boards are written, which also applies to an attempt that is a grid of presses
 * @param effort the steps of search allowed for solving the board at which a wrong attempt ends
 */
public record Grader(MoveStyle style, BoardEncoding encoding, long effort) {
    /** Grades any text against an instance whose outcome is known, in time linear in the length of the text. */
    public ExplainedGrade gradeAndExplain(Instance instance, Outcome outcome, Span attempt) {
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
                : answer.player().grade(outcome, effort);
    }

    private StatedAnswer read(Instance instance, Span text) {
        PressGrid pressGrid = new PressGrid(instance, encoding);
        if (style.notation() == Notation.GRID) {
            // A grid of presses is tried before the grammar, which does not know the user's symbol for a hole.
            AttemptPlayer player = new AttemptPlayer(instance);
            if (pressGrid.play(PlainCharacters.of(text).strip(), player)) {
                return new StatedAnswer(player, false, null);
            }
        }
        boolean isReply = !style.extractors().isEmpty();
        Tokeniser tokens = new Tokeniser(text.strip(), isReply);
        return new AnswerGrammar(tokens, new MoveReader(tokens, instance, style, pressGrid), isReply).read();
    }
}
