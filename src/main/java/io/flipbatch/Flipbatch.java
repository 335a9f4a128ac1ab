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
import org.jspecify.annotations.Nullable;

/**
 * The entry point for Java programs that use flipbatch as a library. It reads and solves one puzzle instance at a time,
 * and grades attempts to solve it. All methods are thread-safe, and need nothing but the JDK.
 *
 * <pre>{@code
 * Outcome outcome = Flipbatch.solve("bulbs", "000", "010");
 * outcome.answer();  // OptionalInt[3]
 * }</pre>
 */
public final class Flipbatch {
    private Flipbatch() {}

    /**
     * Solves a puzzle whose rules already say which board to reach. For example, in Lights Out every light must be
     * switched off.
     *
     * @throws IllegalArgumentException with the reason, if the text is not a valid instance of the puzzle
     */
    public static Outcome solve(String puzzle, String start) {
        return solve(puzzle, start, "");
    }

    /**
     * Finds the fewest moves that turn the start into the target. The search is limited to {@link
     * Instance#DEFAULT_EFFORT} steps.
     *
     * @throws IllegalArgumentException with the reason, if the text is not a valid instance of the puzzle
     */
    public static Outcome solve(String puzzle, String start, String target) {
        return read(puzzle, start, target).solve(Instance.DEFAULT_EFFORT);
    }

    /**
     * Reads and checks an instance without solving it. Use this method to choose the search limit of {@link
     * Instance#solve(long)} yourself, or to grade an attempt.
     *
     * @param puzzle a puzzle's name, such as {@code bulbs}, or its Baekjoon problem number, such as {@code 2138}
     * @param start the cells of the starting board, with a slash between the rows of a grid
     * @param target the board to reach, written in the same way, or an empty string if there is no target
     * @throws IllegalArgumentException with the reason, if the text is not a valid instance of the puzzle
     */
    public static Instance read(String puzzle, String start, String target) {
        return read(puzzle, start, target, (DeclaredMoves) null);
    }

    /** Reads an instance of the {@code window} puzzle, in which a move changes {@code k} neighbouring cells. */
    public static Instance read(String puzzle, String start, String target, int k) {
        return read(puzzle, start, target, new DeclaredMoves.Width(k));
    }

    /**
     * Reads an instance of the {@code switches} puzzle, in which switch {@code i} changes the lamps that are listed in
     * {@code wiring[i]}. Lamps and switches are numbered from 0.
     */
    public static Instance read(String puzzle, String start, String target, int[][] wiring) {
        try {
            DeclaredMoves switches = SwitchListParser.wiring(Span.of(Arrays.deepToString(wiring)), 0);
            return read(puzzle, start, target, switches);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static Instance read(String name, String start, String target, @Nullable DeclaredMoves declaredMoves) {
        try {
            Puzzle puzzle = Puzzles.named(name);
            if (declaredMoves != null) {
                puzzle = puzzle.withDeclaredMoves(declaredMoves);
            }
            return BoardEncoding.USUAL.read(
                    puzzle, Span.of(start).strip(), Span.of(target).strip(), null);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /**
     * Grades a player's moves, written in the puzzle's usual notation, such as {@code r2c5} for row 2, column 5. Any
     * text is accepted. If no moves can be read from it, the returned grade reports that the attempt is unreadable.
     */
    public static Grade grade(Instance instance, String attempt) {
        return grade(instance, attempt, MoveStyle.DEFAULT);
    }

    /**
     * Grades a player's moves, which may be written as pairs of row and column, such as {@code (2, 5)}.
     *
     * @param origin the number of the first row, column or switch, either 0 or 1. With 0, the top left cell is {@code
     *     (0, 0)}. With 1, it is {@code (1, 1)}
     */
    public static Grade grade(Instance instance, String attempt, int origin) {
        return grade(instance, attempt, new MoveStyle(null, origin));
    }

    /**
     * Grades a player's moves on a grid.
     *
     * @param notation how the moves are written, for example as (row, column) pairs or as cell numbers
     * @param origin the number of the first row, column or cell, either 0 or 1
     */
    public static Grade grade(Instance instance, String attempt, Notation notation, int origin) {
        return grade(instance, attempt, new MoveStyle(notation, origin));
    }

    private static Grade grade(Instance instance, String attempt, MoveStyle style) {
        return new Grader(style, BoardEncoding.USUAL, Instance.DEFAULT_EFFORT)
                .gradeAndExplain(instance, instance.solve(Instance.DEFAULT_EFFORT), Span.of(attempt))
                .grade();
    }
}
