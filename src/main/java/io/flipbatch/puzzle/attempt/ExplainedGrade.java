package io.flipbatch.puzzle.attempt;

import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The grade of an attempt (a solution that somebody proposed), with the details that results and reports show.
 *
 * @param why the reason why the attempt is not correct, or empty if it is correct
 * @param movesLeft computes how many more moves are needed to reach the goal after the attempt. The result is -1 if the
 *     goal is unreachable. The result is empty if the number is unknown, for example because the attempt was unreadable
 *     or the solver gave up
 * @param unreadableReason why the attempt's text could not be read, or null if it was read
 */
public record ExplainedGrade(
        Grade grade,
        String why,
        Supplier<OptionalInt> movesLeft,
        @Nullable UnreadableReason unreadableReason) {
    static ExplainedGrade ok(OptionalInt extra) {
        return new ExplainedGrade(new Grade(Grade.Verdict.OK, extra), "", () -> OptionalInt.of(0), null);
    }

    static ExplainedGrade wrong(String why, Supplier<OptionalInt> left) {
        return new ExplainedGrade(new Grade(Grade.Verdict.WRONG, OptionalInt.empty()), why, left, null);
    }

    /** Returns the grade of an attempt that gives no moves, but claims that there is no solution. */
    static ExplainedGrade ofClaim(boolean isTrue) {
        return isTrue
                ? new ExplainedGrade(new Grade(Grade.Verdict.OK, OptionalInt.of(0)), "", OptionalInt::empty, null)
                : wrong("it claims -1, and there is a solution", OptionalInt::empty);
    }

    static ExplainedGrade illegal(String why) {
        return new ExplainedGrade(new Grade(Grade.Verdict.ILLEGAL, OptionalInt.empty()), why, OptionalInt::empty, null);
    }

    static ExplainedGrade unreadable(UnreadableAttempt fault) {
        Grade grade = new Grade(Grade.Verdict.UNREADABLE, OptionalInt.empty());
        return new ExplainedGrade(grade, fault.why(), OptionalInt::empty, fault.reason());
    }
}
