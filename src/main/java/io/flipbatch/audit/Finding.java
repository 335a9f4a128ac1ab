package io.flipbatch.audit;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.read.Fault;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One error or warning that an audit reports about a test set or a data set.
 *
 * @param file the path of the faulty file below the set's root, or {@link #WHOLE_SET}
 * @param evidence the boards to draw in the report, or null if there are none or they are too large
 * @param times how many findings this one represents. It is 1, unless there were too many similar findings to list
 */
public record Finding(
        Severity severity,
        String file,
        Fault fault,
        @Nullable Evidence evidence,
        long times) {
    /** The value of {@code file} for a finding about the whole test set, such as a missing boundary case. */
    public static final String WHOLE_SET = ".";

    /**
     * Says how serious a finding is. An error always makes the audit fail, and a warning does so only with {@code
     * --strict}.
     */
    public enum Severity {
        ERROR,
        WARNING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Finding(Severity severity, String file, Fault fault) {
        this(severity, file, fault, null, 1);
    }

    static Finding error(String file, FaultCode code, String message) {
        return new Finding(Severity.ERROR, file, Fault.of(code, message));
    }

    static Finding warning(String file, FaultCode code, String message) {
        return new Finding(Severity.WARNING, file, Fault.of(code, message));
    }

    public static Finding unreadable(String file, IOException cause) {
        return new Finding(Severity.ERROR, file, Fault.unreadable(FileErrors.cause(cause)));
    }

    public FaultCode code() {
        return fault.code();
    }
}
