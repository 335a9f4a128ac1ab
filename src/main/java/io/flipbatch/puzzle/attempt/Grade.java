package io.flipbatch.puzzle.attempt;

import java.util.Locale;
import java.util.OptionalInt;

/**
 * The result of grading an attempt.
 *
 * @param extra how many moves an ok attempt has beyond the minimum. It is empty for other verdicts, and if the
 *     minimum is unproven
 */
public record Grade(Verdict verdict, OptionalInt extra) {
    /** How an attempt ended. */
    public enum Verdict {
        /** The moves end at the goal, or the claim that there is no solution is true. */
        OK,
        /** Legal moves that end elsewhere, or a false claim. */
        WRONG,
        /** A move that this board does not have. */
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

    /** Returns whether the attempt was read, and has only moves that the board has. */
    public boolean isPlayed() {
        return verdict == Verdict.OK || verdict == Verdict.WRONG;
    }
}
