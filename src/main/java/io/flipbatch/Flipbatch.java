package io.flipbatch;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.puzzle.attempt.Grader;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.attempt.Notation;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.SwitchListParser;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.Optional;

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
        return read(puzzle, start, target, Optional.empty());
    }

    /** Checks an instance of {@code window} or one of its variants, in which a move advances {@code k} cells. */
    public static Instance read(String puzzle, String start, String target, int k) {
        return read(puzzle, start, target, Optional.of(new DeclaredMoves.Width(k)));
    }

    /** Checks an instance of {@code switches} or one of its variants, given each switch's lamps. Both count from 0. */
    public static Instance read(String puzzle, String start, String target, int[][] wiring) {
        try {
            return read(
                    puzzle,
                    start,
                    target,
                    Optional.of(SwitchListParser.wiring(Span.of(Arrays.deepToString(wiring)), 0)));
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static Instance read(String name, String start, String target, Optional<DeclaredMoves> wires) {
        try {
            Puzzle puzzle = Puzzles.named(name);
            return BoardEncoding.USUAL.read(
                    wires.isPresent() ? puzzle.wiredBy(wires.get()) : puzzle,
                    Span.of(start).strip(),
                    Span.of(target).strip(),
                    null);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Grades any text as moves in the puzzle's own notation, such as {@code r2c5}, within the default effort. */
    public static Grade grade(Instance instance, String attempt) {
        return grade(instance, attempt, MoveStyle.UNSAID);
    }

    /** The same, where numbers start at {@code origin}, which is 0 or 1. Pairs in brackets are then read too. */
    public static Grade grade(Instance instance, String attempt, int origin) {
        return grade(instance, attempt, new MoveStyle(null, origin));
    }

    /** The same, where {@code notation} says what the numbers of an attempt on a grid mean. */
    public static Grade grade(Instance instance, String attempt, Notation notation, int origin) {
        return grade(instance, attempt, new MoveStyle(notation, origin));
    }

    private static Grade grade(Instance instance, String attempt, MoveStyle style) {
        return new Grader(style, BoardEncoding.USUAL, Instance.DEFAULT_EFFORT)
                .review(instance, instance.solve(Instance.DEFAULT_EFFORT), Span.of(attempt))
                .grade();
    }
}
