package io.flipbatch.batch.result;

import io.flipbatch.puzzle.Outcome;
import java.util.OptionalLong;

/** The result of comparing flipbatch's answer with the answer that the record expects. */
public enum AnswerCheck {
    OK,
    WRONG,
    /** The record has no expected answer, or flipbatch could not prove whether that answer is right. */
    NONE;

    public static AnswerCheck of(Outcome outcome, OptionalLong expected) {
        if (expected.isEmpty()) {
            return NONE;
        }
        if (outcome instanceof Outcome.Unproven known) {
            return expected.getAsLong() < known.atLeast() || expected.getAsLong() > known.atMost() ? WRONG : NONE;
        }
        return outcome.answer().orElseThrow() == expected.getAsLong() ? OK : WRONG;
    }
}
