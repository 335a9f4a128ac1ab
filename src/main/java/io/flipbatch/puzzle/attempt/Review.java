package io.flipbatch.puzzle.attempt;

import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The grade of an attempt, with its explanation.
 *
 * @param why the reason for a verdict that is not ok, and otherwise empty
 * @param left solves the board that legal moves leave, and gives its answer. It is empty if that is unproven
 * @param unreadableReason the kind of reason if the verdict is unreadable, and otherwise null
 */
public record Review(
        Grade grade,
        String why,
        Supplier<OptionalInt> left,
        @Nullable UnreadableReason unreadableReason) {
    static Review ok(OptionalInt extra) {
        return new Review(new Grade(Grade.Verdict.OK, extra), "", () -> OptionalInt.of(0), null);
    }

    static Review wrong(String why, Supplier<OptionalInt> left) {
        return new Review(new Grade(Grade.Verdict.WRONG, OptionalInt.empty()), why, left, null);
    }

    /** Returns the review of a claim that there is no solution. */
    static Review ofClaim(boolean isTrue) {
        return isTrue
                ? new Review(new Grade(Grade.Verdict.OK, OptionalInt.of(0)), "", OptionalInt::empty, null)
                : wrong("it claims -1, and there is a solution", OptionalInt::empty);
    }

    static Review illegal(String why) {
        return new Review(new Grade(Grade.Verdict.ILLEGAL, OptionalInt.empty()), why, OptionalInt::empty, null);
    }

    static Review unreadable(UnreadableAttempt fault) {
        Grade grade = new Grade(Grade.Verdict.UNREADABLE, OptionalInt.empty());
        return new Review(grade, fault.why(), OptionalInt::empty, fault.reason());
    }
}
