package io.flipbatch.testset.program;

import java.time.Duration;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * How a program did on one test.
 *
 * @param detail what a person needs to know of a failure
 * @param time the wall time of the run
 */
public record Verdict(Kind kind, String detail, Duration time) {
    /** The verdicts that judges give. */
    public enum Kind {
        ACCEPTED("accepted"),
        WRONG_ANSWER("wrong answer"),
        /** Judges call it a wrong answer, but a program that never prints anything is broken rather than wrong. */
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

    /** Whether the program got as far as an answer, right or wrong. */
    public boolean isAnswer() {
        return kind == Kind.ACCEPTED || kind == Kind.WRONG_ANSWER;
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? kind.toString() : kind + ": " + detail;
    }
}
