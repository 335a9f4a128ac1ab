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
 * <p>Colour the board like a chessboard. The presses on the black cells determine the whole solution, so the number
 * only has to describe the black cells. Its low bits describe the black cells in even rows, and its high bits describe
 * the black cells in odd rows. Each of these two bit fields is called an <em>id</em>.
 *
 * <p>The search also looks at the board from the white cells. For that it uses a second instance of this class, which
 * gives the same solutions different numbers.
 */
final class SolutionNumbering {
    /** The {@code rowParity} of rows 0, 2, 4 and so on. */
    static final int EVEN = 0;

    /** The {@code rowParity} of rows 1, 3, 5 and so on. */
    static final int ODD = 1;

    /**
     * A callback that receives a cell and its bit mask. Every solution has a number, and the mask lists the bits of the
     * number that affect this cell. For example, with the mask 0b101, flipping bit 0 or bit 2 of the number changes
     * whether the cell is pressed. Flipping bit 1 does not.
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

    /** The basis vectors that define the numbering, with one vector for each bit of a solution's number. */
    private final List<long[]> basis = new ArrayList<>();

    /** Expresses a vector as a sum of the vectors in {@link #basis}. */
    private final Elimination coordinates;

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
        // Two solutions always differ by a combination of quiet patterns (sets of presses that change no light). So
        // start with a simple numbering, in which bit i means "add quiet pattern i". But such a bit can affect every
        // row, and the search must choose the even rows and the odd rows separately. So the code below changes the
        // basis, until each bit affects this colour in only the even rows or only the odd rows.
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

    /**
     * Returns the length in bits of an id. An id is the bit field that encodes a solution's presses in every second
     * row.
     *
     * @param rowParity {@link #EVEN} for rows 0, 2, 4 and so on, or {@link #ODD} for the other rows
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
     * Returns the number of the solution that has this id for the given rows, and id 0 for the other rows. A solution's
     * number is two ids side by side, with the id for the even rows in the low bits.
     */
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
     * Visits each cell that has this numbering's {@link #colour}, in O(cells). Skips the cells that all solutions
     * press, or that no solution presses.
     *
     * <p>With each cell, the visitor receives a mask of the bits that toggle the press on the cell. The bit positions
     * refer to the {@link #id} for the cell's row, and not to the solution's whole number.
     */
    void forEachCell(CellVisitor visitor) {
        chase(topRowMasks, (rowParity, cell, mask) -> visitor.visit(rowParity, cell, id(rowParity, mask)));
    }

    /**
     * Works out up to 64 quiet patterns from their top rows, all at once, in O(cells). A quiet pattern is a set of
     * presses that changes no light, so a cell is pressed exactly when the light above it would otherwise change.
     *
     * @param topRow a {@code long} for each cell of the top row. Bit i is 1 if pattern i presses the cell
     * @param visitor receives each cell that some pattern presses, with a {@code long} in the same format. It receives
     *     only the cells of this numbering's {@link #colour}, because the numbering does not describe the other cells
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
