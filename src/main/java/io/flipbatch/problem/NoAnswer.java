package io.flipbatch.problem;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Fault;
import java.io.IOException;
import java.util.Optional;

/**
 * Thrown when no answer key can be written for a judge's input. Either the input is invalid in more than its white
 * space, or the solver could not prove the answer of one case.
 */
public final class NoAnswer extends IOException {
    private final transient Fault fault;

    NoAnswer(Fault fault) {
        super(fault.withLine());
        this.fault = fault;
    }

    /**
     * Returns the fault that names the case whose answer could not be proven. Returns empty if the input is invalid
     * instead; {@link Problem#faults} then lists what is wrong.
     */
    public Optional<Fault> unproven() {
        return Optional.of(fault).filter(cause -> cause.code() == FaultCode.UNPROVEN);
    }
}
