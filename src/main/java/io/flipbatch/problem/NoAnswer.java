package io.flipbatch.problem;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Fault;
import java.io.IOException;
import java.util.Optional;

/**
 * Thrown when no answer key (expected output) can be written for a judge's input file. There are two causes. The input
 * may have an error other than wrong white space. Or the solver may have given up on one board before it could prove
 * the answer.
 */
public final class NoAnswer extends IOException {
    final transient Fault fault;

    NoAnswer(Fault fault) {
        super(fault.withLine());
        this.fault = fault;
    }

    /**
     * Returns an error that names the board on which the solver gave up. Returns empty if the solver did not give up,
     * and this exception was thrown because the input file is invalid.
     */
    public Optional<Fault> unproven() {
        return Optional.of(fault).filter(cause -> cause.code() == FaultCode.UNPROVEN);
    }
}
