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
    /** Returns whether any move, or a claim that there is no solution, was read. A fault may still have followed. */
    boolean saysAnything() {
        return claimsNoSolution || player.moveCount() > 0;
    }

    /** Returns whether both texts can be read, and have the same claim or the same moves in the same order. */
    boolean agreesWith(StatedAnswer other) {
        return fault == null
                && other.fault == null
                && claimsNoSolution == other.claimsNoSolution
                && player.hasSameMovesAs(other.player);
    }
}
