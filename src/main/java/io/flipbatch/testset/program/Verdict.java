package io.flipbatch.testset.program;

import java.util.Locale;

/** How a program did on one test, with what a person needs to know of a failure. */
public record Verdict(Kind kind, String detail) {
    /** The verdicts that judges give. */
    public enum Kind {
        ACCEPTED,
        WRONG_ANSWER,
        TIME_LIMIT,
        CRASH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public boolean isAccepted() {
        return kind == Kind.ACCEPTED;
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? kind.toString() : kind + ": " + detail;
    }
}
