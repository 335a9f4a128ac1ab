package io.flipbatch.puzzle.attempt;

import org.jspecify.annotations.Nullable;

/**
 * The result of reading one answer's text: some moves, a claim that there is no solution, or the reason why the text is
 * unreadable. {@link AnswerGrammar} creates it, and {@link Grader} turns it into a grade.
 *
 * @param player holds the moves, which are already played. If there is a fault, these are the moves before the fault
 * @param fault why the text cannot be read, or null if it can
 */
record StatedAnswer(
        AttemptPlayer player,
        boolean claimsNoSolution,
        @Nullable UnreadableAttempt fault) {
    /**
     * Returns whether the text gave at least one move, or said that there is no solution. This can be true even if the
     * rest of the text was unreadable.
     */
    boolean saysAnything() {
        return claimsNoSolution || player.moveCount() > 0;
    }

    /** Returns whether this text is a readable answer, and is not the same as the other answer. */
    boolean differsFrom(StatedAnswer other) {
        return fault == null && saysAnything() && !agreesWith(other);
    }

    /**
     * Returns whether two answers are the same. Both must be readable. They must either both say "no solution", or list
     * the same moves.
     */
    boolean agreesWith(StatedAnswer other) {
        return fault == null
                && other.fault == null
                && claimsNoSolution == other.claimsNoSolution
                && player.hasSameMovesAs(other.player);
    }
}
