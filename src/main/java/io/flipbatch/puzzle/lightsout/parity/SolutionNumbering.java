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
 * Gives each solution of a Lights Out board a number, so that the search can handle a solution as a single {@code
 * long}. Number 0 is the solution that the search starts from.
 *
 * <p>Colour the board like a chessboard. The presses on the black cells determine the whole solution, and so do the
 * presses on the white cells. So there are two numberings, one for each colour.
 *
 * <p>A number consists of two ids. In the black numbering, the id in the low bits identifies the presses on the black
 * cells of the even rows. The id in the high bits does the same for the odd rows.
 */
final class SolutionNumbering {
    /** The {@code rowParity} of rows 0, 2, 4 and so on. */
    static final int EVEN = 0;

    /** The {@code rowParity} of rows 1, 3, 5 and so on. */
    static final int ODD = 1;

    /**
     * A callback that receives a cell, and a bit mask that tells which of the numbered solutions press that cell.
     *
     * <p>For example, the mask 0b101 means that flipping bit 0 or bit 2 of a solution's number changes whether the cell
     * is pressed. Flipping bit 1 makes no difference to the cell.
     */
    @FunctionalInterface
    interface CellVisitor {
        void visit(int rowParity, int cell, long mask);
    }

    private static final Modulus BITS = Modulus.of(2);

    private final int colour;
    private final int rows;
    private final int numberBits;
    private final int evenIdBits;
    private final int[] cellsByRowParity = new int[2];

    /** The basis vectors that define the numbering, with one vector for each bit of a solution's number. */
    private final List<long[]> basis = new ArrayList<>();

    /** Expresses a vector as a sum of the vectors in {@link #basis}. */
    private final Elimination coordinates;

    private final long[] topRowMasks;

    /**
     * Numbers the solutions by their presses on one colour of a chessboard, namely the cells where {@code (row +
     * column) % 2 == colour}. Takes O(cells + columns · quietTops.size()).
     *
     * @param quietTops the top rows of a basis of the sets of presses that change no light. There must be at most 64
     */
    SolutionNumbering(int colour, Size.Grid size, List<Bits> quietTops) {
        this.colour = colour;
        rows = size.rows();
        numberBits = quietTops.size();
        // Start with a provisional numbering of the solutions, in which bit i means "add the presses quietTops[i]". The
        // code below changes the basis, so that the even rows and the odd rows depend on separate bits.
        long[] provisionalMasks = new long[size.columns()];
        Arrays.setAll(
                provisionalMasks,
                column -> Bits.of(numberBits, i -> quietTops.get(i).bit(column) == 1)
                        .word(0));
        HowellForm[] basisByRowParity = {new HowellForm(BITS, numberBits), new HowellForm(BITS, numberBits)};
        int[] basisSize = {0};
        chase(provisionalMasks, (rowParity, cell, mask) -> {
            cellsByRowParity[rowParity]++;
            // The basis is complete after the first few rows. From then on, skip the costly add(), because a large
            // board has millions of cells.
            if (basisSize[0] < numberBits && basisByRowParity[rowParity].add(new long[] {mask})) {
                basisSize[0]++;
            }
        });
        basis.addAll(basisByRowParity[EVEN].rows());
        evenIdBits = basis.size();
        basis.addAll(basisByRowParity[ODD].rows());
        coordinates = new Elimination(BITS, numberBits, basis.size(), basis::get);
        if (basis.size() != numberBits || coordinates.kernel().nullity() > 0) {
            throw new IllegalStateException("the quarters do not split the quiet patterns");
        }
        topRowMasks = Arrays.stream(provisionalMasks)
                .map(mask -> coordinates.solvePartly(new long[] {mask})[0])
                .toArray();
    }

    /** Returns how many cells {@link #forEachCell} visits in the even rows, or in the odd rows. */
    int cells(int rowParity) {
        return cellsByRowParity[rowParity];
    }

    int cells() {
        return cells(EVEN) + cells(ODD);
    }

    /** Returns how many bits of a solution's number describe the even rows of the board, or the odd rows. */
    int idBits(int rowParity) {
        return rowParity == EVEN ? evenIdBits : numberBits - evenIdBits;
    }

    /** Extracts the bits of a solution's number that describe the even rows of the board, or the odd rows. */
    long id(int rowParity, long number) {
        return rowParity == EVEN ? number & ((1L << evenIdBits) - 1) : number >>> evenIdBits;
    }

    /** Does the reverse of {@link #id}: shifts the bits back to their place in a solution's number. */
    long number(int rowParity, long id) {
        return rowParity == EVEN ? id : id << evenIdBits;
    }

    /** Returns a table that converts the number of a solution from this numbering to the other numbering. */
    LinearTable translationTo(SolutionNumbering other) {
        List<long[]> otherBasis =
                other.basis.stream().map(coordinates::solvePartly).toList();
        return new LinearTable(
                BITS, numberBits, number -> BITS.vector(numberBits, bit -> BITS.dot(otherBasis.get(bit), number)));
    }

    /** Returns the cells of the top row in which the solution with this number differs from solution number 0. */
    Bits topRow(long number) {
        return Bits.of(topRowMasks.length, column -> Long.bitCount(topRowMasks[column] & number) % 2 == 1);
    }

    /**
     * Visits the cells of one chessboard colour, except the cells on which all solutions agree. Each cell's bit mask is
     * first shortened by {@link #id}. Takes O(cells).
     */
    void forEachCell(CellVisitor visitor) {
        chase(topRowMasks, (rowParity, cell, mask) -> visitor.visit(rowParity, cell, id(rowParity, mask)));
    }

    /**
     * Extends up to 64 patterns of presses from the top row to the whole board, in O(cells). A cell is pressed if that
     * is needed to leave the light above it unchanged. The visitor receives the cells of one chessboard colour, except
     * the cells that no pattern presses.
     *
     * @param topRow one word for each column. Bit i of the word is 1 if pattern i presses that cell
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
