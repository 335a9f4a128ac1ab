package io.flipbatch.testset.program;

import java.time.Duration;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * The result of running a user's {@link Program} on one test.
 *
 * @param detail an explanation of the failure for the user, or empty if the program was accepted
 * @param time the wall-clock time of the run
 */
public record Verdict(Kind kind, String detail, Duration time) {
    /** The possible results of a run, each with the label that online judges use for it. */
    public enum Kind {
        ACCEPTED("accepted"),
        WRONG_ANSWER("wrong answer"),
        /**
         * The program printed nothing, which is shown to users as "wrong answer". It has its own constant so that
         * flipbatch can notice a program that never prints anything, which usually means a mistyped command.
         */
        NO_OUTPUT("wrong answer"),
        TIME_LIMIT("time limit"),
        CRASH("crash");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public static Duration slowest(Stream<Verdict> verdicts) {
        return verdicts.map(Verdict::time).max(Comparator.naturalOrder()).orElse(Duration.ZERO);
    }

    public boolean isAccepted() {
        return kind == Kind.ACCEPTED;
    }

    public boolean isTimeOut() {
        return kind == Kind.TIME_LIMIT;
    }

    /** Returns whether the program printed an answer, right or wrong, without crashing or running out of time. */
    public boolean isAnswer() {
        return kind == Kind.ACCEPTED || kind == Kind.WRONG_ANSWER;
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? kind.toString() : kind + ": " + detail;
    }
}
