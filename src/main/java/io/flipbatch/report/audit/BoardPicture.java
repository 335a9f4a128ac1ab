package io.flipbatch.report.audit;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A small board laid out for SVG, with some cells marked. A long row wraps, so that it stays legible on a phone. */
public record BoardPicture(int width, int height, List<Cell> cells) {
    private static final int PITCH = 26;
    private static final int LONGEST_ROW = 20;

    /**
     * One cell. A hole has none.
     *
     * @param shade its colour, as 0xRRGGBB
     * @param marks how many moves name it, or its weight in a proof
     */
    public record Cell(int x, int y, String label, int shade, int marks) {
        public String fill() {
            return String.format(Locale.ROOT, "#%06x", shade);
        }

        /** Whether dark ink is the more legible on it, by the usual weights of red, green and blue. */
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

    /** A board with each cell marked by its weight in a proof. */
    public static BoardPicture ofProof(Puzzle puzzle, Board board, String proof) {
        return of(
                puzzle,
                board,
                proof.isEmpty()
                        ? new int[board.size().cells()]
                        : proof.replace("/", "")
                                .chars()
                                .map(digit -> digit - '0')
                                .toArray());
    }

    /** Two colours of a light are spelt in many ways, and O reads as 0, so words stand for them. */
    private static String label(Board board, int state) {
        return board.symbols().equals(LightsOut.SYMBOLS)
                ? List.of("off", "on").get(state)
                : board.symbols().substring(state, state + 1);
    }

    private static BoardPicture of(Puzzle puzzle, Board board, int[] marks) {
        Size size = board.size();
        int columns = size instanceof Size.Row ? Math.min(LONGEST_ROW, size.columns()) : size.columns();
        List<Cell> cells = IntStream.range(0, size.cells())
                .filter(i -> board.state(i) != Board.HOLE)
                .mapToObj(i -> new Cell(
                        PITCH * (i % columns),
                        PITCH * (i / columns),
                        label(board, board.state(i)),
                        puzzle.shades().get(board.state(i)),
                        marks[i]))
                .toList();
        return new BoardPicture(PITCH * columns, PITCH * ((size.cells() + columns - 1) / columns), cells);
    }
}
