package io.flipbatch.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.flipbatch.bits.Bits;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A mutable row or grid of cells, on which moves are played one at a time. Replaying solutions, grading attempts and
 * generating cases all use it. The solvers use faster forms of a board, so a replay here checks them independently.
 *
 * <p>Each cell has a colour, which is a number from 0, such as 0 for off and 1 for on. Cells are numbered from 0, row
 * by row.
 */
public class Board {
    /** The value that is stored instead of a colour where the grid has a hole (a missing cell). No move changes it. */
    public static final int HOLE = -1;

    /** The character that {@link #toString} writes for a position that has no cell. */
    public static final char HOLE_SYMBOL = '_';

    /**
     * The longest range of cells that a move changes immediately. A change to a longer range is postponed, so that many
     * such changes can be applied in one pass.
     */
    private static final int LONGEST_IMMEDIATE_RUN = 16;

    private final Size size;
    private final String symbols;
    private final byte[] states;

    /**
     * Postponed changes, each of which moves a long range of cells to their next colour. The array is null if no change
     * is waiting.
     *
     * <p>This is a difference array. To change cells 5 to 99, add 1 at index 5 and subtract 1 at index 100. The sum of
     * the entries up to a cell then says how many colours that cell must advance.
     */
    private byte @Nullable [] pendingRuns;

    /** Creates a board on which cell {@code i} has the colour {@code state.applyAsInt(i)}. */
    public Board(Size size, String symbols, IntUnaryOperator state) {
        this.size = size;
        this.symbols = symbols;
        states = new byte[size.cells()];
        for (int i = 0; i < states.length; i++) {
            states[i] = (byte) state.applyAsInt(i);
        }
    }

    private Board(Size size, String symbols, byte[] states) {
        this.size = size;
        this.symbols = symbols;
        this.states = states;
    }

    /** Creates a board from an array with at least one entry for each cell. The caller must not use the array again. */
    public static Board wrap(Size size, String symbols, byte[] states) {
        return new Board(size, symbols, states.length == size.cells() ? states : Arrays.copyOf(states, size.cells()));
    }

    /** Creates a board from a string with one symbol for each cell. This is the reverse of {@link #toString}. */
    public static Board of(Size size, String symbols, String cells) {
        return new Board(size, symbols, i -> symbols.indexOf(cells.charAt(i)));
    }

    public static Board random(Size size, String symbols, Random random) {
        return new Board(size, symbols, i -> random.nextInt(symbols.length()));
    }

    public String symbols() {
        return symbols;
    }

    public Size size() {
        return size;
    }

    /** Returns the colour of a cell, as an index into {@link #symbols}, or {@link #HOLE} if there is no cell. */
    public int state(int cell) {
        return currentStates()[cell];
    }

    public boolean hasHoles() {
        for (byte state : states) {
            if (state == HOLE) {
                return true;
            }
        }
        return false;
    }

    /** Returns one bit for each cell, which is 1 if and only if the cell is in the given state. */
    public Bits cellsInState(int state) {
        byte[] current = currentStates();
        return Bits.of(current.length, cell -> current[cell] == state);
    }

    /** Changes a cell to the next colour. The last colour changes to the first, and a hole stays a hole. */
    public void advance(int cell) {
        if (states[cell] != HOLE) {
            int next = states[cell] + 1;
            states[cell] = (byte) (next == symbols.length() ? 0 : next);
        }
    }

    /**
     * Changes each cell from {@code from} up to, but not including, {@code to} to the next colour. A long range is only
     * recorded, and is applied when a cell is next read. So playing many wide moves in a row takes linear time.
     */
    public void advance(int from, int to) {
        if (to - from <= LONGEST_IMMEDIATE_RUN) {
            for (int cell = from; cell < to; cell++) {
                advance(cell);
            }
            return;
        }
        if (pendingRuns == null) {
            pendingRuns = new byte[states.length + 1];
        }
        pendingRuns[from] = (byte) ((pendingRuns[from] + 1) % symbols.length());
        pendingRuns[to] = (byte) ((pendingRuns[to] - 1) % symbols.length());
    }

    /**
     * Returns the up-to-date colour of each cell. {@link #advance(int, int)} postpones changes to long ranges of cells,
     * so this method first applies any changes that are waiting.
     */
    private byte[] currentStates() {
        if (pendingRuns != null) {
            int coveringRuns = 0;
            for (int cell = 0; cell < states.length; cell++) {
                coveringRuns += pendingRuns[cell];
                if (states[cell] != HOLE) {
                    states[cell] = (byte) Math.floorMod(states[cell] + coveringRuns, symbols.length());
                }
            }
            pendingRuns = null;
        }
        return states;
    }

    public void swap(int cell, int other) {
        byte state = currentStates()[cell];
        states[cell] = states[other];
        states[other] = state;
    }

    /** Returns a rotated or mirrored copy of this board. A board that is a single row never becomes a column. */
    public Board turned(Symmetry symmetry) {
        Size turned = symmetry.transposes() && size instanceof Size.Grid grid ? grid.transposed() : size;
        int width = turned.columns();
        return new Board(
                turned,
                symbols,
                i -> currentStates()[symmetry.source(i / width, i % width, size.rows(), size.columns())]);
    }

    /** Returns a new board of the same shape, with the given colour in every cell. Missing cells stay missing. */
    public Board filledWith(int colour) {
        return new Board(size, symbols, i -> currentStates()[i] == HOLE ? HOLE : colour);
    }

    public boolean isFilledWith(int colour) {
        return matches(i -> currentStates()[i] == HOLE ? HOLE : colour);
    }

    /** Returns whether every cell {@code i} is in the state {@code state.applyAsInt(i)}. */
    public boolean matches(IntUnaryOperator state) {
        return IntStream.range(0, states.length).allMatch(i -> currentStates()[i] == state.applyAsInt(i));
    }

    /** Returns the symbols of all cells, row by row, with no separator between the rows. */
    @Override
    public String toString() {
        byte[] text = new byte[currentStates().length];
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) (states[i] == HOLE ? HOLE_SYMBOL : symbols.charAt(states[i]));
        }
        return new String(text, US_ASCII);
    }
}
