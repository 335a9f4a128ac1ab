package io.flipbatch.audit;

import io.flipbatch.problem.fault.Fault;
import org.jspecify.annotations.Nullable;

/**
 * A fault in a file of a test set, or in a data set.
 *
 * @param file the path below the set's root, or {@link #WHOLE_SET}
 * @param evidence the boards to show, if they are small enough to draw
 */
public record Finding(
        Severity severity,
        String file,
        Fault fault,
        @Nullable Evidence evidence) {
    public static final String WHOLE_SET = ".";

    public static Finding error(String file, Fault fault) {
        return new Finding(Severity.ERROR, file, fault, null);
    }

    public static Finding warning(String file, Fault fault) {
        return new Finding(Severity.WARNING, file, fault, null);
    }
}
