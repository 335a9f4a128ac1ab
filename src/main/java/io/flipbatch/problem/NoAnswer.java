package io.flipbatch.problem;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Fault;
import java.io.IOException;
import java.util.Optional;

/** An input has no right answer: it is invalid in more than its white space, or one of its cases is unproven. */
public final class NoAnswer extends IOException {
    private final transient Fault fault;

    NoAnswer(Fault fault) {
        super(fault.withLine());
        this.fault = fault;
    }

    /** The case that is unproven. If there is none, the input is invalid, and {@link Problem#faults} says how. */
    public Optional<Fault> unproven() {
        return Optional.of(fault).filter(cause -> cause.code() == FaultCode.UNPROVEN);
    }
}
