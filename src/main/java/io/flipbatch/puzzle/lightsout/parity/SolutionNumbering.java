package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.algebra.Elimination;
import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Encodes each solution of a Lights Out board as a single {@code long}, called its number. Number 0 is the solution
 * that the search starts from.
 *
 * <p>Colour the board like a chessboard. The number only has to describe the presses on the black cells, because a
 * white cell must be pressed exactly when its black neighbours leave its light on. The low bits describe the black
 * cells in even rows, and the high bits describe the black cells in odd rows. Each of these two bit fields is called an
 * <em>id</em>.
 *
 * <p>The same works with the colours swapped. The search uses one instance for black and one for white, so each
 * solution has two numbers.
 */
final class SolutionNumbering {
    /** The {@code rowParity} of rows 0, 2, 4 and so on. */
    static final int EVEN = 0;

    /** The {@code rowParity} of rows 1, 3, 5 and so on. */
    static final int ODD = 1;

    /**
     * A callback that receives a cell, and a mask that says which solutions press it. Solutions are encoded as binary
     * numbers. With the mask 0b101, flipping bit 0 or bit 2 of a number changes the cell from pressed to unpressed, or
     * back. Flipping bit 1 leaves the cell as it is.
     */
    @FunctionalInterface
    interface CellVisitor {
        void visit(int rowParity, int cell, long mask);
    }

    private static final Modulus BITS = Modulus.of(2);

    /** The cells that this numbering describes: 0 for the black cells of a chessboard, or 1 for the white cells. */
    private final int colour;

    private final int rows;
    private final int numberBits;
    private final int evenIdBits;
    private final int[] cellsByRowParity = new int[2];

    /**
     * Defines how a solution is encoded in bits. Write the solution as a 0/1 vector that says which quiet patterns were
     * added to the starting solution. Bit i of the encoding is then its dot product with {@code basis.get(i)}.
     */
    private final List<long[]> basis = new ArrayList<>();

    /** A linear-equation solver. Given a bit mask, it finds which vectors of {@link #basis} XOR to that mask. */
    private final Elimination basisSolver;

    private final long[] topRowMasks;

    /**
     * Creates the numbering for the black cells or for the white cells of a chessboard colouring. Takes O(cells +
     * columns · quietTops.size()).
     *
     * @param colour 0 for black or 1 for white. A cell has the colour {@code (row + column) % 2}
     * @param quietTops a basis for the quiet patterns, which are the sets of presses that change no light. Each pattern
     *     is given by its top row. There must be at most 64 patterns
     */
    SolutionNumbering(int colour, Size.Grid size, List<Bits> quietTops) {
        this.colour = colour;
        rows = size.rows();
        numberBits = quietTops.size();
        // Every solution is the starting solution plus some quiet patterns (sets of presses that change no light). The
        // obvious encoding lets bit i mean "add quiet pattern i", and provisionalMasks uses that encoding. But one
        // pattern can touch every row, and the search needs separate bits for the even rows and for the odd rows. So
        // the code below changes to a basis that has such separate bits.
        long[] provisionalMasks = new long[size.columns()];
        Arrays.setAll(
                provisionalMasks,
                column -> Bits.of(numberBits, i -> quietTops.get(i).bit(column) == 1)
                        .word(0));
        HowellForm[] basisByRowParity = {new HowellForm(BITS, numberBits), new HowellForm(BITS, numberBits)};
        int[] basisSize = {0};
        chase(provisionalMasks, (rowParity, cell, mask) -> {
            cellsByRowParity[rowParity]++;
            // Collect numberBits linearly independent masks. The first few rows of the board supply them all. After
            // that, skip the costly add(), because a large board has millions of cells.
            if (basisSize[0] < numberBits && basisByRowParity[rowParity].add(new long[] {mask})) {
                basisSize[0]++;
            }
        });
        basis.addAll(basisByRowParity[EVEN].rows());
        evenIdBits = basis.size();
        basis.addAll(basisByRowParity[ODD].rows());
        basisSolver = new Elimination(BITS, numberBits, basis.size(), basis::get);
        if (basis.size() != numberBits || basisSolver.kernel().nullity() > 0) {
            throw new IllegalStateException("the quarters do not split the quiet patterns");
        }
        topRowMasks = Arrays.stream(provisionalMasks)
                .map(mask -> basisSolver.solvePartly(new long[] {mask})[0])
                .toArray();
    }

    /** Returns how many cells {@link #forEachCell} visits in the even rows, or in the odd rows. */
    int cells(int rowParity) {
        return cellsByRowParity[rowParity];
    }

    int cells() {
        return cells(EVEN) + cells(ODD);
    }

    /**
     * Returns how many bits encode a solution's presses in the even rows, or in the odd rows.
     *
     * @param rowParity {@link #EVEN} for rows 0, 2, 4 and so on, or {@link #ODD} for rows 1, 3, 5 and so on
     */
    int idBits(int rowParity) {
        return rowParity == EVEN ? evenIdBits : numberBits - evenIdBits;
    }

    /**
     * Extracts one of the two bit fields (ids) from the number that encodes a solution. {@link #EVEN} selects the low
     * field, which describes the even rows. {@link #ODD} selects the high field, which describes the odd rows.
     */
    long id(int rowParity, long number) {
        return rowParity == EVEN ? number & ((1L << evenIdBits) - 1) : number >>> evenIdBits;
    }

    /**
     * Shifts {@code id} to its place in the {@code long} that encodes a solution. The id for the even rows goes in the
     * low bits, and the id for the odd rows goes above it. With 16-bit ids, {@code number(ODD, 5)} is {@code 5 << 16}.
     */
    long number(int rowParity, long id) {
        return rowParity == EVEN ? id : id << evenIdBits;
    }

    /** Returns a table that converts the number of a solution from this numbering to the other numbering. */
    LinearTable translationTo(SolutionNumbering other) {
        List<long[]> otherBasis =
                other.basis.stream().map(basisSolver::solvePartly).toList();
        return new LinearTable(
                BITS, numberBits, number -> BITS.vector(numberBits, bit -> BITS.dot(otherBasis.get(bit), number)));
    }

    /**
     * Returns the top-row presses to toggle, to turn the starting solution into the solution that {@code number}
     * encodes.
     */
    Bits topRow(long number) {
        return Bits.of(topRowMasks.length, column -> Long.bitCount(topRowMasks[column] & number) % 2 == 1);
    }

    /**
     * Visits the black cells of a chessboard colouring, or the white cells if {@link #colour} is 1. Skips the cells
     * that all solutions press, or that no solution presses. Takes O(cells).
     *
     * <p>Each mask passed to the visitor is already cut down by {@link #id}, to the bits for the even rows or the bits
     * for the odd rows, whichever the cell is in.
     */
    void forEachCell(CellVisitor visitor) {
        chase(topRowMasks, (rowParity, cell, mask) -> visitor.visit(rowParity, cell, id(rowParity, mask)));
    }

    /**
     * Extends up to 64 quiet patterns from their top rows to the whole board, in O(cells). A quiet pattern is a set of
     * presses that changes no light. So if the presses in the rows so far change a light, the cell below that light
     * must be pressed to change it back.
     *
     * @param topRow a {@code long} for each cell of the top row. Bit i is 1 if pattern i presses the cell
     * @param visitor receives each cell that some pattern presses, with a {@code long} in the same format. Only cells
     *     with {@code (row + column) % 2 == colour} are passed to it
     */
    private void chase(long[] topRow, CellVisitor visitor) {
        int columns = topRow.length;
        // Each row has an extra unpressed cell at both ends, so that the edges need no special case.
        long[] above = new long[columns + 2];
        long[] current = new long[columns + 2];
        System.arraycopy(topRow, 0, current, 1, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = (row + colour) & 1; column < columns; column += 2) {
                if (current[column + 1] != 0) {
                    visitor.visit(row & 1, row * columns + column, current[column + 1]);
                }
            }
            long[] below = above;
            for (int i = 1; i <= columns; i++) {
                below[i] ^= current[i - 1] ^ current[i] ^ current[i + 1];
            }
            above = current;
            current = below;
        }
    }
}
