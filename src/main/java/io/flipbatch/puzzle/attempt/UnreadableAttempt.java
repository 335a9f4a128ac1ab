package io.flipbatch.puzzle.attempt;

/**
 * Thrown when the text of an attempt cannot be read as moves. {@link Grader} catches it and gives the verdict
 * "unreadable". That is a normal result of grading, so no stack trace is recorded.
 */
final class UnreadableAttempt extends Exception {
    private static final long serialVersionUID = 1;

    private final UnreadableReason reason;
    private final String why;

    UnreadableAttempt(UnreadableReason reason, String why) {
        super(why, null, false, false);
        this.reason = reason;
        this.why = why;
    }

    static UnreadableAttempt differentAnswerLater() {
        return new UnreadableAttempt(UnreadableReason.SEVERAL_ANSWERS, "a different answer comes later in the reply");
    }

    UnreadableReason reason() {
        return reason;
    }

    /** Returns the explanation that the user sees in the {@code why} column of the results. */
    String why() {
        return why;
    }
}
