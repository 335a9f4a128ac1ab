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

    /**
     * Creates the exception for a bad record.
     *
     * @param role which field is bad, such as the start or the size; or null if the whole record is bad
     */
    public BadRecord(FaultCode kind, @Nullable Role role, String reason) {
        this(kind, role, reason, "");
    }

    /**
     * Creates the exception with extra advice about options, such as "use --hole". {@link #reason} includes the advice.
     * {@link #getMessage} leaves it out, because users of the Java library have no command-line options.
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

    /** Returns which field is bad, such as the start or the size, or null if the record as a whole is bad. */
    public @Nullable Role role() {
        return role;
    }

    /** Returns the message for users of the command line, including any advice about options. */
    public String reason() {
        return reason;
    }
}
