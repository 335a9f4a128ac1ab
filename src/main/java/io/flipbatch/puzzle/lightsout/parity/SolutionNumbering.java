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
 * Numbers the solutions of a Lights Out board, so that a whole solution fits in one {@code long}. The solution that the
 * search starts from is number 0.
 *
 * <p>Colour the cells black and white, like a chessboard. The numbering is chosen so that the low bits of a number
 * decide which black cells are pressed in the even rows. The high bits do the same for the odd rows. Each of these two
 * groups of bits is called an <em>id</em>. For example, the solutions 0x0001_0007 and 0x0002_0007 share the 16-bit id
 * 7, so they press the same black cells in the even rows.
 *
 * <p>A number identifies the whole solution, but its ids are of use only for counting the presses on the black cells.
 * So the search creates a second {@code SolutionNumbering} for the white cells.
 */
final class SolutionNumbering {
    /** Selects the even rows of the board: 0, 2, 4 and so on. The top row is row 0. */
    static final int EVEN = 0;

    /** Selects the odd rows of the board: 1, 3, 5 and so on. The top row is row 0. */
    static final int ODD = 1;

    /**
     * A callback that receives the cells of the board, one at a time.
     *
     * <p>{@code rowParity} tells whether the cell's row is {@link #EVEN} or {@link #ODD}. {@code mask} marks the bits
     * of an encoded solution that affect the cell. With the mask 0b101, flipping bit 0 or bit 2 adds or removes the
     * press on this cell.
     */
    @FunctionalInterface
    interface CellVisitor {
        void visit(int rowParity, int cell, long mask);
    }

    private static final Modulus BITS = Modulus.of(2);

    /** Only cells with {@code (row + column) % 2 == colour} are encoded. On a chessboard, 0 is black and 1 is white. */
    private final int colour;

    private final int rows;
    private final int numberBits;
    private final int evenIdBits;
    private final int[] cellsByRowParity = new int[2];

    /**
     * One bit mask for each bit of a solution's number. The masks define the numbering. Each mask is wrapped in a
     * {@code long[1]}, because the linear algebra classes work on arrays.
     *
     * <p>Every solution is the starting solution plus some quiet patterns (sets of presses that change no light). If
     * mask i is 0b110, then bit i of the number is 1 when the solution adds pattern 1 or pattern 2, but not both.
     */
    private final List<long[]> basis = new ArrayList<>();

    /** A linear-equation solver. Given a bit mask, it finds which vectors of {@link #basis} XOR to that mask. */
    private final Elimination basisSolver;

    private final long[] topRowMasks;

    /**
     * Numbers the solutions for boards of this size, in O(cells + columns · quietTops.size()).
     *
     * @param colour 0 to base the numbers on the black cells of a chessboard, or 1 for the white cells. A cell has the
     *     colour {@code (row + column) % 2}
     * @param quietTops the top row of each quiet pattern in a basis. A quiet pattern is a set of presses that changes
     *     no light. There must be at most 64 patterns
     */
    SolutionNumbering(int colour, Size.Grid size, List<Bits> quietTops) {
        this.colour = colour;
        rows = size.rows();
        numberBits = quietTops.size();
        // First number the solutions in a simple, provisional way: bit i means "add quiet pattern i to the starting
        // solution". (A quiet pattern is a set of presses that changes no light.) But one such bit can change presses
        // in every row, and the search must choose the even rows and the odd rows independently. So the code below
        // changes the basis. Afterwards, among the cells with (row + column) % 2 == colour, each bit affects only even
        // rows or only odd rows.
        long[] provisionalMasks = new long[size.columns()];
        Arrays.setAll(
                provisionalMasks,
                column -> Bits.of(numberBits, i -> quietTops.get(i).bit(column) == 1)
                        .word(0));
        HowellForm[] basisByRowParity = {new HowellForm(BITS, numberBits), new HowellForm(BITS, numberBits)};
        int[] basisSize = {0};
        chase(provisionalMasks, (rowParity, cell, mask) -> {
            cellsByRowParity[rowParity]++;
            // At most numberBits masks can be linearly independent, so stop calling the slow add() once that many are
            // found. The first few rows of the board are enough, and a large board has millions more cells.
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
     * Returns how many bits of a solution's number belong to the even rows, or to the odd rows.
     *
     * @param rowParity {@link #EVEN} for rows 0, 2, 4 and so on, or {@link #ODD} for rows 1, 3, 5 and so on
     */
    int idBits(int rowParity) {
        return rowParity == EVEN ? evenIdBits : numberBits - evenIdBits;
    }

    /**
     * Extracts one of the two ids from a solution's number. The low bits are the id for the even rows of the board, and
     * the high bits are the id for the odd rows. With 16-bit ids, {@code id(EVEN, 0x0002_0007)} is 7 and {@code id(ODD,
     * 0x0002_0007)} is 2.
     */
    long id(int rowParity, long number) {
        return rowParity == EVEN ? number & ((1L << evenIdBits) - 1) : number >>> evenIdBits;
    }

    /**
     * Shifts an id to its place in a solution's number. The id for the even rows of the board goes in the low bits, and
     * the id for the odd rows goes in the high bits. With 16-bit ids, {@code number(EVEN, 7)} is 0x0000_0007 and {@code
     * number(ODD, 2)} is 0x0002_0000.
     */
    long number(int rowParity, long id) {
        return rowParity == EVEN ? id : id << evenIdBits;
    }

    /** Returns a table that converts a solution's number from this numbering to the numbering {@code other}. */
    LinearTable translationTo(SolutionNumbering other) {
        List<long[]> otherBasis =
                other.basis.stream().map(basisSolver::solvePartly).toList();
        return new LinearTable(
                BITS, numberBits, number -> BITS.vector(numberBits, bit -> BITS.dot(otherBasis.get(bit), number)));
    }

    /**
     * Returns the top-row presses in which the solution with the given number differs from the solution that the search
     * started from. The result has one bit for each column.
     */
    Bits topRow(long number) {
        return Bits.of(topRowMasks.length, column -> Long.bitCount(topRowMasks[column] & number) % 2 == 1);
    }

    /**
     * Passes each black cell of the chessboard to the visitor, or each white cell if {@link #colour} is 1. Skips the
     * cells that every solution presses, and the cells that no solution presses. Takes O(cells).
     *
     * <p>The mask that comes with a cell is shifted to line up with {@code id(rowParity, number)}, not with the whole
     * number of a solution.
     */
    void forEachCell(CellVisitor visitor) {
        chase(topRowMasks, (rowParity, cell, mask) -> visitor.visit(rowParity, cell, id(rowParity, mask)));
    }

    /**
     * Computes up to 64 quiet patterns from their top rows, in O(cells). A quiet pattern is a set of presses that
     * changes no light. The method works down the board: whenever a light has been changed, it presses the cell below
     * to change the light back.
     *
     * @param topRow a bit mask for each cell of the top row. Bit i is 1 if pattern i presses the cell
     * @param visitor receives the same kind of mask for each cell where {@code (row + column) % 2} equals {@link
     *     #colour}. Cells that no pattern presses are skipped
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
