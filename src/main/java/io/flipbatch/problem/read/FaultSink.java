package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where a reader reports faults. One that returns lets the reader go on, and find the next. */
interface FaultSink {
    /** A fault in the white space {@code [from, to)} of a line, which a program that reads words does not notice. */
    default void spacing(FaultCode code, Line line, int from, int to, String message) {}

    /** Any other fault. Those of one code and {@code kind} are alike, so a sink need not have each of them made. */
    void add(FaultCode code, Object kind, long line, Supplier<Fault> fault) throws IOException;

    /** Ignores the faults of white space, and fails at the first other one. */
    static FaultSink lenient(Function<Fault, IOException> failure) {
        return (code, kind, line, fault) -> {
            throw failure.apply(fault.get());
        };
    }
}
