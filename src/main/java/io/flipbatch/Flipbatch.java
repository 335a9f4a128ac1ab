package io.flipbatch;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.puzzle.attempt.Grader;
import io.flipbatch.puzzle.catalog.Puzzles;
import io.flipbatch.puzzle.spelling.Spelling;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Span;

/**
 * Solves one puzzle instance. It is thread-safe, and needs nothing but the JDK.
 *
 * <pre>{@code
 * Outcome outcome = Flipbatch.solve("bulbs", "000", "010");
 * outcome.answer();  // OptionalInt[3]
 * }</pre>
 */
public final class Flipbatch {
    private Flipbatch() {}

    /** Solves an instance that has no target: one of rgb, or a Lights Out board that is to go dark. */
    public static Outcome solve(String puzzle, String start) {
        return solve(puzzle, start, "");
    }

    /** Solves an instance within the default effort. */
    public static Outcome solve(String puzzle, String start, String target) {
        return read(puzzle, start, target).solve(Instance.DEFAULT_EFFORT);
    }

    /**
     * Checks an instance, to be solved with an effort of your choice.
     *
     * @param puzzle a puzzle's name or a problem's number
     * @param start the cells, with a slash between a grid's rows
     * @param target likewise, or empty for none
     * @throws IllegalArgumentException with the reason, if this is no instance of the puzzle
     */
    public static Instance read(String puzzle, String start, String target) {
        try {
            return Spelling.USUAL.read(
                    Puzzles.named(puzzle),
                    Span.of(start).strip(),
                    Span.of(target).strip(),
                    null);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }

    /**
     * Grades proposed moves, which may be any text, within the default effort.
     *
     * @throws IllegalArgumentException if they are a grid's pairs or flat indexes, which need an origin
     */
    public static Grade grade(Instance instance, String attempt) {
        return grade(instance, attempt, new Grader(null));
    }

    /** Grades proposed moves whose numbers start at {@code origin}, which is 0 or 1. */
    public static Grade grade(Instance instance, String attempt, int origin) {
        if (origin != 0 && origin != 1) {
            throw new IllegalArgumentException("the origin is " + origin + "; it should be 0 or 1");
        }
        return grade(instance, attempt, new Grader(origin));
    }

    private static Grade grade(Instance instance, String attempt, Grader grader) {
        try {
            return grader.grade(instance, instance.solve(Instance.DEFAULT_EFFORT), Span.of(attempt));
        } catch (Refusal e) {
            throw new IllegalArgumentException("pairs and flat indexes need an origin, 0 or 1", e);
        }
    }
}
