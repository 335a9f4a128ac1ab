package io.flipbatch.batch.result;

import io.flipbatch.puzzle.Outcome;
import java.util.OptionalLong;

/** The result of comparing flipbatch's answer with the answer that the record expects. */
public enum AnswerCheck {
    OK,
    WRONG,
    /** The record has no expected answer, or flipbatch could not prove whether that answer is right. */
    NONE;

    /**
     * Compares the solver's outcome with an expected answer. If only bounds on the minimum are known, an expected
     * answer is wrong if it is outside the bounds, and is not checked otherwise.
     */
    public static AnswerCheck of(Outcome outcome, OptionalLong expected) {
        if (expected.isEmpty()) {
            return NONE;
        }
        if (outcome instanceof Outcome.Unproven unproven) {
            return expected.getAsLong() < unproven.atLeast() || expected.getAsLong() > unproven.atMost() ? WRONG : NONE;
        }
        return outcome.answer().orElseThrow() == expected.getAsLong() ? OK : WRONG;
    }
}
