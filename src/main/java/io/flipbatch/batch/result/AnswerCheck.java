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
     * Compares the solver's outcome with the expected answer. Sometimes the solver proves only a range, such as 10 to
     * 14 moves. An expected answer outside that range is then wrong, and an expected answer inside it counts as not
     * checked.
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
