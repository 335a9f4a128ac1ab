package io.flipbatch.audit;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.FileErrors;
import io.flipbatch.problem.read.Fault;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A fault in a file of a test set, or in a data set.
 *
 * @param file the path below the set's root, or {@link #WHOLE_SET}
 * @param evidence the boards to show, if they are small enough to draw
 * @param times how many like findings it stands for, which is 1 unless there are too many to list
 */
public record Finding(
        Severity severity,
        String file,
        Fault fault,
        @Nullable Evidence evidence,
        long times) {
    public static final String WHOLE_SET = ".";

    /** How much a finding matters. */
    public enum Severity {
        ERROR,
        WARNING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Finding(Severity severity, String file, Fault fault, @Nullable Evidence evidence) {
        this(severity, file, fault, evidence, 1);
    }

    public Finding(Severity severity, String file, Fault fault) {
        this(severity, file, fault, null);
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
