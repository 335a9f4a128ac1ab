package io.flipbatch.puzzle;

import io.flipbatch.fault.FaultCode;
import org.jspecify.annotations.Nullable;

/** Why a record cannot be solved, in words for the person who must mend it. */
public final class BadRecord extends Exception {
    private final FaultCode kind;
    private final @Nullable Role role;
    private final String reason;

    /** Makes a fault of the cell in {@code role}, or of the record as a whole. */
    public BadRecord(FaultCode kind, @Nullable Role role, String reason) {
        this(kind, role, reason, "");
    }

    /** The same, with advice that names options. The library has none, and so leaves it out of the message. */
    public BadRecord(FaultCode kind, @Nullable Role role, String reason, String advice) {
        // A file can hold millions of these, and where in the code one arose tells its owner nothing.
        super(reason, null, false, false);
        this.kind = kind;
        this.role = role;
        this.reason = reason + advice;
    }

    public FaultCode kind() {
        return kind;
    }

    public @Nullable Role role() {
        return role;
    }

    public String reason() {
        return reason;
    }
}
