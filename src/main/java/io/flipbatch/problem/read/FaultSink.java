package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Receives the faults that the readers in this package find. A sink can throw to stop at the first fault, or return
 * normally to let the reader continue and find more.
 */
interface FaultSink {
    /**
     * Receives a white space fault in the characters {@code [from, to)} of a line. The default ignores the fault,
     * because a program that reads word by word would not notice it.
     */
    default void spacing(FaultCode code, Line line, int from, int to, String message) {}

    /**
     * Receives a fault other than white space.
     *
     * @param kind any value that is equal for repeats of the same fault, such as the message or the bad symbol
     * @param fault builds the fault on demand, so that a sink that only counts repeats does not pay for their messages
     */
    void add(FaultCode code, Object kind, long line, Supplier<Fault> fault) throws IOException;

    /** Returns a sink that ignores white space faults, and throws the given exception at the first other fault. */
    static FaultSink lenient(Function<Fault, IOException> failure) {
        return (code, kind, line, fault) -> {
            throw failure.apply(fault.get());
        };
    }
}
