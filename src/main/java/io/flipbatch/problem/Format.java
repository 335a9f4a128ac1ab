package io.flipbatch.problem;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Words;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A problem's input format and bounds, declared once for every reader and writer. A case is a line with N, unless N
 * is fixed, and then its body.
 *
 * @param manyCases whether a file starts with T, the number of its cases; otherwise it holds one
 * @param symbols how the problem spells cells
 * @param puzzleSymbols how its puzzle spells the same cells
 */
public record Format(Body body, int minN, int maxN, boolean manyCases, String symbols, String puzzleSymbols) {
    /** The lines of cells in a case. */
    public enum Body {
        ROW,
        START_AND_TARGET,
        GRID,
        SPACED_GRID
    }

    public static Format of(Body body, String symbols, int minN, int maxN) {
        return new Format(body, minN, maxN, false, symbols, symbols);
    }

    public Format withManyCases() {
        return new Format(body, minN, maxN, true, symbols, puzzleSymbols);
    }

    public Format spelledWith(String own) {
        return new Format(body, minN, maxN, manyCases, own, puzzleSymbols);
    }

    public boolean statesN() {
        return minN != maxN;
    }

    public boolean allows(long n) {
        return n >= minN && n <= maxN;
    }

    /** What to say of an N that is not allowed. */
    public String outOfRange(String n) {
        return "N is " + n + "; expected " + Words.number(minN) + " to " + Words.number(maxN);
    }

    public boolean isSpaced() {
        return body == Body.SPACED_GRID;
    }

    public Size size(int n) {
        return body == Body.GRID || isSpaced() ? new Size.Grid(n, n) : new Size.Row(n);
    }

    /** The number of lines in a body. Each has N cells. */
    public int lines(int n) {
        return body == Body.START_AND_TARGET ? 2 : size(n).rows();
    }

    /** The number of words in a body. */
    public int words(int n) {
        return isSpaced() ? n * n : lines(n);
    }

    public int wordLength(int n) {
        return isSpaced() ? 1 : n;
    }

    /** Whether the text is all cells. */
    public boolean spells(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (symbols.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** How many different cases there are of this N. */
    public double caseCount(int n) {
        return Math.pow(symbols.length(), (double) lines(n) * n);
    }

    /** Every case of an N that has few. */
    public Stream<Setup> everyCase(int n) {
        int base = symbols.length();
        Size cells = new Size.Row(lines(n) * n);
        return IntStream.range(0, (int) caseCount(n))
                .mapToObj(code -> new Board(cells, symbols, i -> code / (int) Math.pow(base, i) % base))
                .map(board -> setup(n, board.toString()));
    }

    /** What a message calls line {@code index} of a body. */
    public String lineName(int index) {
        return switch (body) {
            case ROW -> "start";
            case START_AND_TARGET -> index == 0 ? "start" : "target";
            case GRID, SPACED_GRID -> "row " + (index + 1);
        };
    }

    /** The case whose body has these cells, in the problem's symbols and with nothing between them. */
    public Setup setup(int n, String cells) {
        String own = respell(cells, symbols, puzzleSymbols);
        int startCells = size(n).cells();
        return new Setup(size(n), own.substring(0, startCells), own.substring(startCells));
    }

    /** The input file of these cases, exactly as the judge wants it. */
    public String write(List<Setup> cases) {
        StringBuilder text = new StringBuilder(manyCases ? cases.size() + "\n" : "");
        for (Setup setup : cases) {
            if (statesN()) {
                text.append(setup.size().columns()).append('\n');
            }
            for (String row : setup.startRows()) {
                String cells = respell(row, puzzleSymbols, symbols);
                text.append(isSpaced() ? String.join(" ", cells.split("")) : cells)
                        .append('\n');
            }
            if (body == Body.START_AND_TARGET) {
                text.append(respell(setup.target(), puzzleSymbols, symbols)).append('\n');
            }
        }
        return text.toString();
    }

    private static String respell(String cells, String from, String to) {
        if (from.equals(to)) {
            return cells;
        }
        StringBuilder respelled = new StringBuilder(cells.length());
        for (int i = 0; i < cells.length(); i++) {
            respelled.append(to.charAt(from.indexOf(cells.charAt(i))));
        }
        return respelled.toString();
    }
}
