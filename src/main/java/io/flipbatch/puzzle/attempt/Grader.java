package io.flipbatch.puzzle.attempt;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.Span;

/**
 * Grades an attempt, which is a proposed solution, by playing its moves on the board. Batch runs, audits and the
 * library all use this class, which is thread-safe. The text is read only in the notation that the user's options
 * select, even if it would be correct in another notation.
 *
 * @param encoding how the user's boards are written. It also applies to an attempt that is a grid of press counts
 * @param effort the most search steps to spend on finding how many more moves a wrong attempt would need
 */
public record Grader(MoveStyle style, BoardEncoding encoding, long effort) {
    /**
     * Grades the text of an attempt, in time linear in its length. Any text is accepted, and nonsense is graded as
     * unreadable. {@code outcome} must be flipbatch's own result for this instance.
     */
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
        Span plain = PlainCharacters.of(text).strip();
        PressGrid pressGrid = new PressGrid(instance, encoding);
        if (style.notation() == Notation.GRID) {
            // First try to read the whole text as a grid of press counts, such as "010/101". The general parser below
            // would reject a grid that contains the user's symbol for a missing cell.
            AttemptPlayer player = new AttemptPlayer(instance);
            if (pressGrid.play(plain, player)) {
                return new StatedAnswer(player, false, null);
            }
        }
        boolean isReply = !style.extractors().isEmpty();
        Tokeniser tokens = new Tokeniser(plain, isReply);
        return new AnswerGrammar(tokens, new MoveReader(tokens, instance, style, pressGrid), isReply).read();
    }
}
