package io.flipbatch.puzzle;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One case of a puzzle, with its boards held as strings. Generators and test sets use this form because it is easy to
 * edit, compare and print. {@link Puzzle#read} turns it into an {@link Instance} that can be solved.
 *
 * @param start one symbol for each cell of the starting board, with no separator between the rows of a grid
 * @param target the board to reach, written in the same way, or an empty string if there is no target
 * @param declaredMoves the window length or list of switches of this case, or null if the puzzle's rules fix the moves
 */
public record Setup(
        Size size, String start, String target, @Nullable DeclaredMoves declaredMoves) {
    public Setup(Size size, String start, String target) {
        this(size, start, target, null);
    }

    public static Setup row(String start, String target) {
        return new Setup(new Size.Row(start.length()), start, target);
    }

    public Setup withStart(String other) {
        return new Setup(size, other, target, declaredMoves);
    }

    public Setup withTarget(String other) {
        return new Setup(size, start, other, declaredMoves);
    }

    public Setup withDeclaredMoves(DeclaredMoves other) {
        return new Setup(size, start, target, other);
    }

    /** Returns the starting board as one string for each row. */
    public List<String> startRows() {
        int width = size.columns();
        return IntStream.range(0, size.rows())
                .mapToObj(row -> start.substring(row * width, (row + 1) * width))
                .toList();
    }
}
