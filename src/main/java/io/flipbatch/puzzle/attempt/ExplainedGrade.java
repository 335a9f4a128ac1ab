package io.flipbatch.puzzle.attempt;

import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The grade of an attempt, together with the details that result columns and reports show.
 *
 * @param why the reason why the attempt is not ok, or empty if it is ok
 * @param movesLeft computes how far the attempt ended from the goal, in moves. It gives -1 if the goal cannot be
 *     reached. It gives no value if the search gave up, or if the attempt's moves were not played
 * @param unreadableReason why the attempt's text could not be read, as a category for reports. It is null if the text
 *     was read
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
