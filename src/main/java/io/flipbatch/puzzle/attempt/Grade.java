package io.flipbatch.puzzle.attempt;

import java.util.Locale;
import java.util.OptionalInt;

/**
 * The result of grading an attempt, which is a solution that somebody has proposed. It is part of the library's API.
 *
 * @param extra how many more moves than the minimum a correct attempt has. It is empty if the verdict is not OK, or if
 *     the minimum is unproven
 */
public record Grade(Verdict verdict, OptionalInt extra) {
    /** Says whether an attempt is correct and, if it is not, in which way it failed. */
    public enum Verdict {
        /** The moves end at the goal, or the claim that there is no solution is true. */
        OK,
        /** The moves are legal but do not end at the goal, or the attempt wrongly claims that there is no solution. */
        WRONG,
        /** The attempt has a move that this board does not have, such as a press outside the grid. */
        ILLEGAL,
        /** The text is neither a list of moves nor a claim that there is no solution. */
        UNREADABLE;

        private final String label = name().toLowerCase(Locale.ROOT);

        @Override
        public String toString() {
            return label;
        }
    }

    public boolean isOk() {
        return verdict == Verdict.OK;
    }

    public boolean isShortest() {
        return extra.orElse(-1) == 0;
    }

    /** Returns whether the attempt could be read and had only legal moves, whether or not it was correct. */
    public boolean isPlayed() {
        return verdict == Verdict.OK || verdict == Verdict.WRONG;
    }
}
