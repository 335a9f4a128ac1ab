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
 * Encodes each solution of a Lights Out board as a single {@code long}, called its number. The search is given one
 * solution to start from, and that solution has the number 0.
 *
 * <p>Colour the board like a chessboard. The presses on the black cells force the presses on the white cells, so it is
 * enough to encode the black presses. A number has two parts, called <em>ids</em>. The low bits determine the black
 * presses in the even rows, and the high bits determine the black presses in the odd rows. For example, with 16-bit
 * ids, the solutions 0x0001_0007 and 0x0002_0007 press the same black cells in the even rows.
 *
 * <p>The search also creates a second {@code SolutionNumbering}, which encodes the white presses in the same way.
 */
final class SolutionNumbering {
    /** Selects the even rows of the board: 0, 2, 4 and so on. The top row is row 0. */
    static final int EVEN = 0;

    /** Selects the odd rows of the board: 1, 3, 5 and so on. The top row is row 0. */
    static final int ODD = 1;

    /**
     * Receives each cell, together with a mask that says which solutions press the cell. Every solution has a number.
     * If the mask is 0b101, then flipping bit 0 or bit 2 of that number adds or removes the press on this cell. The
     * argument {@code rowParity} is {@link #EVEN} or {@link #ODD}, depending on the cell's row.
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
     * The matrix that converts a solution from its provisional encoding (see the constructor) to its final encoding.
     * Each element is one row of the matrix: bit i of the result is the parity of {@code provisional &
     * basis.get(i)[0]}.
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
        // Start with a provisional encoding. A quiet pattern is a set of presses that changes no light, so adding one
        // to a solution gives another solution. Let bit i mean "add quiet pattern i to the starting solution". The
        // drawback is that changing one bit can change presses in every row. The search must choose the presses in the
        // even rows without disturbing the odd rows. So the code below finds a new encoding, in which each bit affects
        // this colour only in the even rows or only in the odd rows.
        long[] provisionalMasks = new long[size.columns()];
        Arrays.setAll(
                provisionalMasks,
                column -> Bits.of(numberBits, i -> quietTops.get(i).bit(column) == 1)
                        .word(0));
        HowellForm[] basisByRowParity = {new HowellForm(BITS, numberBits), new HowellForm(BITS, numberBits)};
        int[] basisSize = {0};
        chase(provisionalMasks, (rowParity, cell, mask) -> {
            cellsByRowParity[rowParity]++;
            // Stop calling the slow add() once the basis is complete. That happens within the first few rows, and a
            // large board has millions more cells.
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
     * Returns the part of an encoded solution that determines the presses in the even rows (the low bits) or in the odd
     * rows (the high bits). With 16 bits in each part, {@code id(EVEN, 0x0002_0007)} is 7 and {@code id(ODD,
     * 0x0002_0007)} is 2.
     */
    long id(int rowParity, long number) {
        return rowParity == EVEN ? number & ((1L << evenIdBits) - 1) : number >>> evenIdBits;
    }

    /**
     * Reverses {@link #id}: puts one part of an encoded solution back in its position, and leaves the other part 0.
     * With 16 bits in each part, {@code number(EVEN, 7)} is 0x0000_0007 and {@code number(ODD, 2)} is 0x0002_0000.
     */
    long number(int rowParity, long id) {
        return rowParity == EVEN ? id : id << evenIdBits;
    }

    /**
     * Returns a table that takes a solution as this object encodes it, and gives the same solution as {@code other}
     * encodes it.
     */
    LinearTable translationTo(SolutionNumbering other) {
        List<long[]> otherBasis =
                other.basis.stream().map(basisSolver::solvePartly).toList();
        return new LinearTable(
                BITS, numberBits, number -> BITS.vector(numberBits, bit -> BITS.dot(otherBasis.get(bit), number)));
    }

    /**
     * Decodes the top row of a solution. The result has a 1 in each column where solution {@code number} differs from
     * solution 0.
     */
    Bits topRow(long number) {
        return Bits.of(topRowMasks.length, column -> Long.bitCount(topRowMasks[column] & number) % 2 == 1);
    }

    /**
     * Passes each cell of this object's colour to the visitor, in O(cells). Skips a cell if all solutions agree on
     * whether to press it.
     *
     * <p>The visitor also gets a bit mask that shows which bits of an {@link #id} affect the cell. For a cell in an
     * even row, the mask applies to the {@code EVEN} id. For a cell in an odd row, it applies to the {@code ODD} id.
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
