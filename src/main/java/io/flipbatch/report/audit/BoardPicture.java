package io.flipbatch.report.audit;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The layout of a small board, which {@code audit.html} draws as SVG to illustrate a finding. A long row of cells wraps
 * onto several lines, so that it stays legible on a phone. The width and height are in pixels.
 */
public record BoardPicture(int width, int height, List<Cell> cells) {
    /** The distance between the centres of neighbouring cells, in pixels. */
    private static final int PITCH = 26;

    private static final int LONGEST_ROW = 20;

    /**
     * One cell of the picture. A hole in the board is not drawn.
     *
     * @param shade the cell's colour, as 0xRRGGBB
     * @param marks the number on the cell: how often a solution presses it, or its weight in a proof that the board is
     *     unsolvable
     */
    public record Cell(int x, int y, String label, int shade, int marks) {
        public String fill() {
            return String.format(Locale.ROOT, "#%06x", shade);
        }

        /**
         * Returns whether the cell is pale enough for dark text. It uses the standard luma weights of red, green and
         * blue.
         */
        public boolean isPale() {
            return 0.299 * (shade >> 16) + 0.587 * ((shade >> 8) & 0xFF) + 0.114 * (shade & 0xFF) > 0x90;
        }
    }

    public static BoardPicture of(Puzzle puzzle, Board board, List<Move> moves) {
        Size size = board.size();
        int[] marks = new int[size.cells()];
        moves.forEach(move -> move.cells(size).forEach(cell -> marks[cell]++));
        return of(puzzle, board, marks);
    }

    /**
     * Returns a picture that shows why a board is unsolvable. The proof is a string of digits that gives each cell a
     * weight, and the picture shows those weights on the cells.
     */
    public static BoardPicture ofProof(Puzzle puzzle, Board board, String proof) {
        int[] weights = proof.isEmpty()
                ? new int[board.size().cells()]
                : proof.replace("/", "").chars().map(digit -> digit - '0').toArray();
        return of(puzzle, board, weights);
    }

    /**
     * Returns the text inside a cell. Lights Out cells say "on" or "off", because the usual symbol for a lit cell, O,
     * is easily misread as 0.
     */
    private static String label(Board board, int state) {
        return board.symbols().equals(LightsOut.SYMBOLS)
                ? List.of("off", "on").get(state)
                : board.symbols().substring(state, state + 1);
    }

    private static BoardPicture of(Puzzle puzzle, Board board, int[] marks) {
        Size size = board.size();
        int columns = size instanceof Size.Row ? Math.min(LONGEST_ROW, size.columns()) : size.columns();
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < size.cells(); i++) {
            int state = board.state(i);
            if (state != Board.HOLE) {
                int shade = puzzle.pictureColours().get(state);
                cells.add(new Cell(PITCH * (i % columns), PITCH * (i / columns), label(board, state), shade, marks[i]));
            }
        }
        return new BoardPicture(PITCH * columns, PITCH * ((size.cells() + columns - 1) / columns), cells);
    }
}
