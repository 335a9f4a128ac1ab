package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;

/**
 * Decides what happens when one record shows that the user's options are wrong for the whole input. For example, a
 * record refers to lamps by number, but the user gave no {@code --origin} to say whether the numbers start at 0 or 1.
 */
public enum FaultPolicy {
    /**
     * The whole input fails at the first faulty record. This policy is used for files. The user gets one error message
     * instead of the same message for every record, and no partial results are written.
     */
    FAIL_INPUT,

    /**
     * Only the faulty record is rejected, and reading continues. This policy is used when another program sends records
     * through a pipe and waits for each result. That program should get an error for its one bad line, and still be
     * able to send more lines.
     */
    REJECT_RECORD;

    /**
     * Handles a faulty record. Under {@code FAIL_INPUT}, throws an unchecked exception that fails the whole input.
     * Under {@code REJECT_RECORD}, returns {@code fault}, which the caller throws to reject only that record.
     */
    public BadRecord apply(BadRecord fault) {
        if (this == FAIL_INPUT) {
            throw new BadInput(fault.reason()).unchecked();
        }
        return fault;
    }
}
