package io.flipbatch.problem;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Fault;

/**
 * A guarantee that a problem statement gives about every case, so that a correct program may rely on it. A problem file
 * lists these under the key {@code promise}. An input that breaks a promise is invalid.
 */
public enum Promise {
    /** Every case has a solution. */
    SOLVABLE("the case has no solution, but the problem promises one"),
    /** No case starts with a board that is already solved. */
    UNSOLVED("the case starts at its goal, but the problem promises that none does");

    private final String complaint;

    Promise(String complaint) {
        this.complaint = complaint;
    }

    /** Returns the error for a case that starts on this line of an input and breaks this promise. */
    Fault brokenAt(long line) {
        return new Fault(FaultCode.BROKEN_PROMISE, line, 1, complaint, null);
    }
}
