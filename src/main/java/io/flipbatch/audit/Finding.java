package io.flipbatch.audit;

import io.flipbatch.problem.fault.Fault;
import org.jspecify.annotations.Nullable;

/**
 * A fault in a file of a test set.
 *
 * @param file the path below the set's root, or {@link #WHOLE_SET}
 * @param evidence for a wrong answer, the instance with a shortest solution, if it is small enough to draw
 */
public record Finding(
        Severity severity,
        String file,
        Fault fault,
        @Nullable Evidence evidence) {
    public static final String WHOLE_SET = ".";

    static Finding error(String file, Fault fault) {
        return new Finding(Severity.ERROR, file, fault, null);
    }

    static Finding warning(String file, Fault fault) {
        return new Finding(Severity.WARNING, file, fault, null);
    }
}
