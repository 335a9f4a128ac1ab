package io.flipbatch.puzzle.attempt;

import org.jspecify.annotations.Nullable;

/**
 * What a text says: some moves, or that there is no solution.
 *
 * @param game the moves, already played. If there is a fault, these are the moves that came before it
 * @param fault why the text cannot be read, or null if it can
 */
record StatedAnswer(
        AttemptPlayer game,
        boolean claimsNoSolution,
        @Nullable UnreadableAttempt fault) {
    /** Returns whether the text has a move or a claim, at least before its fault. */
    boolean saysAnything() {
        return claimsNoSolution || game.moveCount() > 0;
    }

    /** Returns whether both texts can be read, and have the same claim or the same moves in the same order. */
    boolean agreesWith(StatedAnswer other) {
        return fault == null
                && other.fault == null
                && claimsNoSolution == other.claimsNoSolution
                && game.hasSameMovesAs(other.game);
    }
}
