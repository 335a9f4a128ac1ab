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
     * One cell of the picture.
     *
     * @param label the text inside the cell, such as "on" or "R"
     * @param shade the cell's colour, as 0xRRGGBB
     * @param marks how to highlight the cell: 0 draws nothing, 1 draws a ring, and 2 or more draws a ring and a badge
     *     with that number. In the picture of a solution, this is how often the cell is pressed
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
     * Returns a picture of an unsolvable board, with rings round the cells that the explanation from {@link
     * AuditPage#why} refers to.
     *
     * @param proof one digit for each cell, or "" for no rings. For example, {@code 11011} puts a ring round every cell
     *     except the middle one. A digit above 1 is also shown in a badge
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
