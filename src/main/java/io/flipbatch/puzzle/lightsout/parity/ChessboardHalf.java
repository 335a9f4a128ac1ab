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
 * Gives each solution of a Lights Out board a number, so that {@link ParitySearch} can search a quarter of the cells at
 * a time.
 *
 * <p>Colour the board like a chessboard. An instance covers the cells of one colour, say black. If you know which black
 * cells a solution presses, you can compute which white cells it presses. So it is enough to number the ways to press
 * the black cells.
 *
 * <p>Now split the black cells into those in even rows and those in odd rows. Each group is a quarter of the board. Any
 * way in which a solution presses the first quarter can be combined with any way in which a solution presses the
 * second, as docs/algorithms.md proves. So the number of a solution has two bit fields. The low bits select the presses
 * in the even rows, and the high bits select the presses in the odd rows.
 *
 * <p>Number 0 is a solution that is already known. Every other number describes how a solution differs from that known
 * solution.
 */
final class ChessboardHalf {
    /**
     * A callback for a loop over the cells of one colour, when the board is coloured like a chessboard.
     *
     * <p>{@code quarter} is 0 for a cell in an even row, and 1 for a cell in an odd row. {@code signature} is a bit
     * mask that tells which solutions press the cell. The solutions are numbered. Solution x differs from solution 0 at
     * this cell if {@code signature & x} has an odd number of set bits.
     */
    @FunctionalInterface
    interface CellVisitor {
        void visit(int quarter, int cell, long signature);
    }

    private static final Modulus BITS = Modulus.of(2);

    private final int parity;
    private final int rows;
    private final int evenRank;
    private final int nullity;

    /**
     * Defines how the solutions of a board are numbered. Each bit of a solution's number says whether the solution
     * differs from solution 0 at some cells, and has one basis vector in this list. The bits that describe even rows of
     * the board come first, and the bits for odd rows follow.
     */
    private final List<long[]> basis = new ArrayList<>();

    /** Expresses a vector as a sum of the vectors in {@link #basis}. */
    private final Elimination coordinates;

    /**
     * Recovers the top row of a solution from the solution's number. There is one bit mask for each cell of the top
     * row. Solution x differs from solution 0 at a cell if {@code mask & x} has an odd number of set bits.
     */
    private final long[] topSignatures;

    /**
     * Prepares the cells of one chessboard colour, namely the cells where {@code (row + column) % 2 == parity}. Takes
     * O(cells + columns · quietTops.size()).
     *
     * @param quietTops a basis of the sets of presses that change no light, each given by its top row. There must be at
     *     most 64
     */
    ChessboardHalf(int parity, Size.Grid size, List<Bits> quietTops) {
        this.parity = parity;
        rows = size.rows();
        long[] givenSignatures = new long[size.columns()];
        Arrays.setAll(
                givenSignatures,
                column -> Bits.of(quietTops.size(), i -> quietTops.get(i).bit(column) == 1)
                        .word(0));
        nullity = quietTops.size();
        HowellForm[] spans = {new HowellForm(BITS, nullity), new HowellForm(BITS, nullity)};
        int[] rank = {0};
        chase(givenSignatures, (quarter, cell, signature) -> {
            // Collect linearly independent signatures to form a basis. A full basis has "nullity" vectors, and the
            // first few rows of the board supply them all. After that, skip the costly add(), because a large board has
            // millions of cells.
            if (rank[0] < nullity && spans[quarter].add(new long[] {signature})) {
                rank[0]++;
            }
        });
        basis.addAll(spans[0].rows());
        evenRank = basis.size();
        basis.addAll(spans[1].rows());
        coordinates = new Elimination(BITS, nullity, basis.size(), basis::get);
        if (basis.size() != nullity || coordinates.kernel().nullity() > 0) {
            throw new IllegalStateException("the quarters do not split the quiet patterns");
        }
        topSignatures = Arrays.stream(givenSignatures)
                .map(signature -> coordinates.cancelPartly(new long[] {signature})[0])
                .toArray();
    }

    /**
     * Returns how many bits are needed to number the ways to press one quarter of the board. Only ways that occur in a
     * solution count. For example, if the solutions press the quarter in 8 different ways, the result is 3.
     *
     * @param quarter 0 for the cells of this chessboard colour in even rows, or 1 for its cells in odd rows
     */
    int rank(int quarter) {
        return quarter == 0 ? evenRank : nullity - evenRank;
    }

    /**
     * Shifts {@code choice} to its place in the number that identifies a solution. That number has two bit fields. The
     * low field says how the solution presses the even rows of the board, and the high field says how it presses the
     * odd rows. The other field of the result is zero.
     *
     * @param quarter 0 for the low field, or 1 for the high field
     * @param choice the value of the field
     */
    long point(int quarter, long choice) {
        return choice << (quarter * evenRank);
    }

    /**
     * Extracts one of the two bit fields from the number of a solution. The low field selects the presses in the even
     * rows of this chessboard colour, and the high field selects those in the odd rows.
     *
     * @param quarter 0 for the low field, or 1 for the high field
     * @param point the number of the solution
     */
    long choice(int quarter, long point) {
        return quarter == 0 ? point & ((1L << evenRank) - 1) : point >>> evenRank;
    }

    /**
     * The search numbers the solutions twice: once by their presses on the black cells of a chessboard, and once by
     * their presses on the white cells. This method returns a table that converts a number from this object's numbering
     * to that of {@code other}.
     */
    LinearTable translationTo(ChessboardHalf other) {
        List<long[]> otherBasis =
                other.basis.stream().map(coordinates::cancelPartly).toList();
        return new LinearTable(
                BITS, nullity, point -> BITS.vector(nullity, index -> BITS.dot(otherBasis.get(index), point)));
    }

    /**
     * Returns the cells of the top row in which solution number {@code point} differs from solution 0, in O(columns).
     */
    Bits topRow(long point) {
        return Bits.of(topSignatures.length, column -> Long.bitCount(topSignatures[column] & point) % 2 == 1);
    }

    /**
     * Calls the visitor for each cell of this chessboard colour, in O(cells). A cell is skipped if all solutions agree
     * on whether to press it, because it cannot make one solution shorter than another.
     *
     * <p>The visitor also gets a bit mask for the cell. The ways to press the cell's quarter of the board are numbered.
     * Way x differs from way 0 at this cell if {@code mask & x} has an odd number of set bits.
     */
    void forEachCell(CellVisitor visitor) {
        chase(topSignatures, (quarter, cell, signature) -> {
            if (signature != 0) {
                visitor.visit(quarter, cell, choice(quarter, signature));
            }
        });
    }

    /**
     * Extends up to 64 press patterns from their top row to the whole board, and passes each cell of this chessboard
     * colour to the visitor. Each row is pressed so that the lights in the row above end up unchanged. Bit {@code i} of
     * each word belongs to pattern {@code i}, so all the patterns together take O(cells).
     */
    private void chase(long[] topRow, CellVisitor visitor) {
        int columns = topRow.length;
        // Each row has an extra unpressed cell at both ends, so that the edges need no special case.
        long[] above = new long[columns + 2];
        long[] current = new long[columns + 2];
        System.arraycopy(topRow, 0, current, 1, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = (row + parity) & 1; column < columns; column += 2) {
                visitor.visit(row & 1, row * columns + column, current[column + 1]);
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
