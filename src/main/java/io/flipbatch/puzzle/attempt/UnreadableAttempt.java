package io.flipbatch.puzzle.attempt;

/** Says why an attempt cannot be read. It is a usual outcome of grading, so it has no stack trace. */
final class UnreadableAttempt extends Exception {
    private static final long serialVersionUID = 1;

    private final UnreadableReason reason;
    private final String why;

    UnreadableAttempt(UnreadableReason reason, String why) {
        super(why, null, false, false);
        this.reason = reason;
        this.why = why;
    }

    UnreadableReason reason() {
        return reason;
    }

    /** Returns the sentence for the {@code why} column. */
    String why() {
        return why;
    }
}
