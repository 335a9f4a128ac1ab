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
     * Receives an error in the file's content, such as an invalid cell. Errors in white space go to {@link #spacing}
     * instead.
     *
     * @param kind any value that is equal for repeats of the same error, such as the message or the invalid character
     * @param fault builds the error on demand, so that no message is built for a repeat that is only counted
     */
    void add(FaultCode code, Object kind, long line, Supplier<Fault> fault) throws IOException;

    /**
     * Returns a sink that ignores wrong white space, and throws at any other fault.
     *
     * @param toException creates the exception to throw
     */
    static FaultSink lenient(Function<Fault, IOException> toException) {
        return (code, kind, line, fault) -> {
            throw toException.apply(fault.get());
        };
    }
}
