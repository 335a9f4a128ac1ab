package io.flipbatch.problem;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Fault;
import java.io.IOException;
import java.util.Optional;

/**
 * Thrown when no answer key (expected output) can be written for a judge's input file. Either the input is invalid, or
 * a board is too hard to solve.
 */
public final class NoAnswer extends IOException {
    final transient Fault fault;

    NoAnswer(Fault fault) {
        super(fault.withLine());
        this.fault = fault;
    }

    /**
     * Returns the error if this exception was thrown because a board is too hard to solve. Returns empty if it was
     * thrown for the other possible reason, an invalid input.
     */
    public Optional<Fault> unproven() {
        return Optional.of(fault).filter(cause -> cause.code() == FaultCode.UNPROVEN);
    }
}
