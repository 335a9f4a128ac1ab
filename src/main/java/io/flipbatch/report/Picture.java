package io.flipbatch.report;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.stream.IntStream;

/** A small board laid out for SVG, with some cells marked. A long row wraps, so that it stays legible on a phone. */
public record Picture(int width, int height, List<Cell> cells) {
    public static final int PITCH = 26;
    private static final int LONGEST_ROW = 20;

    /**
     * One cell.
     *
     * @param colour the name of its style
     * @param marks how many moves name it
     */
    public record Cell(int x, int y, char symbol, String colour, int marks) {}

    public static Picture of(Board board, List<Move> moves) {
        Size size = board.size();
        int[] marks = new int[size.cells()];
        moves.forEach(move -> move.cells(size).forEach(cell -> marks[cell]++));
        int columns = size instanceof Size.Row ? Math.min(LONGEST_ROW, size.columns()) : size.columns();
        List<Cell> cells = IntStream.range(0, size.cells())
                .mapToObj(i -> new Cell(
                        PITCH * (i % columns),
                        PITCH * (i / columns),
                        board.symbols().charAt(board.state(i)),
                        colour(board, i),
                        marks[i]))
                .toList();
        return new Picture(PITCH * columns, PITCH * ((size.cells() + columns - 1) / columns), cells);
    }

    private static String colour(Board board, int cell) {
        return switch (board.symbols().charAt(board.state(cell))) {
            case '1', 'O' -> "lit";
            case 'R' -> "red";
            case 'G' -> "green";
            case 'W' -> "white";
            case 'B' -> board.symbols().contains("R") ? "blue" : "dark";
            default -> "dark";
        };
    }
}
