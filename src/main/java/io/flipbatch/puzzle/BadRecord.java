package io.flipbatch.puzzle;

import io.flipbatch.fault.FaultCode;
import org.jspecify.annotations.Nullable;

/**
 * Thrown when a record does not hold a valid puzzle instance, for example because a board has an unknown symbol. The
 * message is written for the person who must fix the data. A batch run rejects the record and continues.
 */
public final class BadRecord extends Exception {
    private final FaultCode kind;
    private final @Nullable Role role;
    private final String reason;

    /** Creates a fault in the field that has this {@code role}, or in the whole record if the role is null. */
    public BadRecord(FaultCode kind, @Nullable Role role, String reason) {
        this(kind, role, reason, "");
    }

    /**
     * Creates a fault with advice that names command-line options. The advice is part of {@link #reason}, but not of
     * {@link #getMessage}, because users of the Java library have no such options.
     */
    public BadRecord(FaultCode kind, @Nullable Role role, String reason, String advice) {
        // No stack trace is recorded. A file can have millions of bad records, and a trace would not help the user.
        super(reason, null, false, false);
        this.kind = kind;
        this.role = role;
        this.reason = reason + advice;
    }

    public FaultCode kind() {
        return kind;
    }

    /** Returns the role of the faulty field, or null if the fault is in the record as a whole. */
    public @Nullable Role role() {
        return role;
    }

    /** Returns the message for users of the command line, including any advice about options. */
    public String reason() {
        return reason;
    }
}
