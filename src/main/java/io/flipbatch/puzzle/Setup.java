package io.flipbatch.puzzle;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An instance in plain symbols, as generators and test sets handle it.
 *
 * @param start a symbol for each cell, with nothing between a grid's rows
 * @param target likewise, or empty for none
 * @param wires null unless the puzzle leaves its moves to each case
 */
public record Setup(
        Size size, String start, String target, @Nullable DeclaredMoves wires) {
    public Setup(Size size, String start, String target) {
        this(size, start, target, null);
    }

    public static Setup row(String start, String target) {
        return new Setup(new Size.Row(start.length()), start, target);
    }

    public Setup withStart(String other) {
        return new Setup(size, other, target, wires);
    }

    public Setup withTarget(String other) {
        return new Setup(size, start, other, wires);
    }

    public Setup withWires(DeclaredMoves other) {
        return new Setup(size, start, target, other);
    }

    /** The start, a string for each row. */
    public List<String> startRows() {
        int width = size.columns();
        return IntStream.range(0, size.rows())
                .mapToObj(row -> start.substring(row * width, (row + 1) * width))
                .toList();
    }
}
