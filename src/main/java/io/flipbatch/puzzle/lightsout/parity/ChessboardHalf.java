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
 * Gives each solution of a Lights Out board a number, so that {@link ParitySearch} can handle a solution as a single
 * {@code long}. Number 0 is a solution that is already known.
 *
 * <p>Colour the board like a chessboard. An instance covers the cells of one colour, say black. The black cells that a
 * solution presses determine the white cells that it presses. So the number only has to describe the black cells.
 *
 * <p>The number has two bit fields. The low bits say which black cells are pressed in the even rows, and the high bits
 * say which are pressed in the odd rows. The code calls each of these two groups of cells a <em>quarter</em> of the
 * board. Any value of one field can be combined with any value of the other (docs/algorithms.md has the proof), so each
 * quarter can be searched by itself.
 */
final class ChessboardHalf {
    /**
     * A callback that receives each cell of one colour, when the board is coloured like a chessboard.
     *
     * <p>{@code quarter} is 0 for a cell in an even row, and 1 for a cell in an odd row. {@code signature} is a bit
     * mask that tells which solutions press the cell. Each solution is identified by a number x. If {@code signature &
     * x} has an even number of 1 bits, solution x does the same at this cell as solution 0. Otherwise it does the
     * opposite.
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
     * The basis vectors that define how the solutions of a board are numbered, with one vector for each bit of a
     * solution's number. The vectors for the even rows of the board come first, and those for the odd rows follow.
     */
    private final List<long[]> basis = new ArrayList<>();

    /** Expresses a vector as a sum of the vectors in {@link #basis}. */
    private final Elimination coordinates;

    /**
     * One bit mask for each cell of the top row, used to work out whether a solution presses that cell. Each solution
     * is identified by a number x. If {@code mask & x} has an even number of 1 bits, solution x does the same at the
     * cell as solution 0. Otherwise it does the opposite.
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
            // Collect linearly independent bit masks ("signatures") of the cells, to form a basis. The basis is
            // complete when it has "nullity" vectors, which happens within the first few rows. From then on, skip the
            // costly add(), because a large board has millions of cells.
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
     * Returns the base-2 logarithm of the number of different ways in which the board's solutions press one group of
     * cells. For example, 8 different ways give 3. The group is every second cell in every second row.
     *
     * @param quarter selects the group: 0 for the cells of this chessboard colour in even rows, or 1 for those in odd
     *     rows
     */
    int rank(int quarter) {
        return quarter == 0 ? evenRank : nullity - evenRank;
    }

    /**
     * Returns the number of a solution in which one bit field is {@code choice}, and the other is zero. Each solution
     * is identified by a number with two bit fields. The low field describes presses in the even rows of the board, and
     * the high field describes presses in the odd rows.
     *
     * @param quarter 0 to fill the low field, or 1 to fill the high field
     */
    long point(int quarter, long choice) {
        return choice << (quarter * evenRank);
    }

    /**
     * Returns one of the two bit fields of the number that identifies a solution. The low field describes presses in
     * the even rows of the board, and the high field describes presses in the odd rows.
     *
     * @param quarter 0 for the low field, or 1 for the high field
     * @param point the number that identifies the solution
     */
    long choice(int quarter, long point) {
        return quarter == 0 ? point & ((1L << evenRank) - 1) : point >>> evenRank;
    }

    /**
     * Returns a table that converts the number of a solution from this object's numbering to that of {@code other}.
     * Each solution has two numbers. If the board is coloured like a chessboard, one number describes the presses on
     * the black cells, and the other describes the presses on the white cells.
     */
    LinearTable translationTo(ChessboardHalf other) {
        List<long[]> otherBasis =
                other.basis.stream().map(coordinates::cancelPartly).toList();
        return new LinearTable(
                BITS, nullity, point -> BITS.vector(nullity, index -> BITS.dot(otherBasis.get(index), point)));
    }

    /**
     * Decodes {@code point}, the number that identifies a solution. Returns the cells of the top row in which that
     * solution differs from the known solution that the search started from. Takes O(columns).
     */
    Bits topRow(long point) {
        return Bits.of(topSignatures.length, column -> Long.bitCount(topSignatures[column] & point) % 2 == 1);
    }

    /**
     * Calls the visitor for each cell of one colour, when the board is coloured like a chessboard. A cell is skipped if
     * all solutions agree on whether to press it, because it cannot make one solution shorter than another. Takes
     * O(cells).
     *
     * <p>Each cell's bit mask is cut down to the bit field for the cell's own rows (even or odd), and shifted to bit 0.
     */
    void forEachCell(CellVisitor visitor) {
        chase(topSignatures, (quarter, cell, signature) -> {
            if (signature != 0) {
                visitor.visit(quarter, cell, choice(quarter, signature));
            }
        });
    }

    /**
     * Completes up to 64 patterns of presses from their top rows, in O(cells) for all of them together. In each later
     * row, a cell is pressed if that is needed to leave the light above it unchanged. The visitor receives every second
     * cell, namely the cells of this object's chessboard colour.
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
