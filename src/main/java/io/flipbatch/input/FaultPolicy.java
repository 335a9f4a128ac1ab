package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;

/** Decides what happens when one record shows that the options do not fit its input, as when --origin is missing. */
public enum FaultPolicy {
    /** A file fails, so that the user reads the cause once and no partial results are published. */
    FAIL_INPUT,

    /** A live pipe rejects only the record, because its writer is waiting for the answers to the next lines. */
    REJECT_RECORD;

    /** Returns the fault for the caller to throw, or throws an unchecked {@link BadInput} to fail the input. */
    public BadRecord apply(BadRecord fault) {
        if (this == FAIL_INPUT) {
            throw new BadInput(fault.reason()).unchecked();
        }
        return fault;
    }
}
