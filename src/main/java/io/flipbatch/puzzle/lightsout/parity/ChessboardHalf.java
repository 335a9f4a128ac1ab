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
 * Numbers the solutions of a Lights Out board, so that {@link ParitySearch} can work on a quarter of the cells at a
 * time. Any two solutions differ by a quiet pattern, which is a set of presses that changes no light. So it is enough
 * to number the quiet patterns.
 *
 * <p>Colour the board like a chessboard. An instance covers the cells of one colour, called a <em>half</em>. Its cells
 * in even rows are <em>quarter</em> 0, and its cells in odd rows are quarter 1.
 *
 * <p>In a quiet pattern, each cell equals the XOR of its four neighbours, which all have the other colour. So the
 * presses on one half determine the whole pattern. The presses on the two quarters of a half are independent of each
 * other, as docs/algorithms.md proves. So a pattern's number (its <em>point</em>) has two parts. The low bits select
 * the presses on quarter 0, and the high bits select the presses on quarter 1. Each part is called a <em>choice</em>.
 *
 * <p>Each cell has a bit mask, called its <em>signature</em>. Pattern number {@code x} presses the cell if and only if
 * {@code signature & x} has an odd number of set bits.
 */
final class ChessboardHalf {
    /**
     * A callback for a loop over the cells of one chessboard colour. {@code quarter} is 0 for a cell in an even row,
     * and 1 for a cell in an odd row. {@code signature} is a bit mask that tells when the cell is toggled: press
     * pattern number x toggles it if {@code signature & x} has an odd number of set bits.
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
     * The basis that defines how this object numbers the quiet patterns (sets of presses that change no light). Each
     * cell has a bit mask of the patterns that press it, and every such mask is an XOR of vectors from this list. The
     * vectors for cells in even rows come first, and the vectors for odd rows follow.
     */
    private final List<long[]> basis = new ArrayList<>();

    /** Expresses a vector as a sum of the vectors in {@link #basis}. */
    private final Elimination coordinates;

    /**
     * One bit mask for each cell of the top row. The masks turn the number of a press pattern into its presses: pattern
     * x presses a cell if {@code mask & x} has an odd number of set bits.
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
            // A basis has only `nullity` vectors, and the first few rows of the board supply them all. Once the basis
            // is complete, skip the costly add(), because a large board has millions of cells.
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
     * Returns how many bits are needed to number the ways in which a board's solutions can press one quarter of the
     * board. A result of 3 means 8 ways. Quarter 0 is this colour's cells in even rows, and quarter 1 is its cells in
     * odd rows.
     */
    int rank(int quarter) {
        return quarter == 0 ? evenRank : nullity - evenRank;
    }

    /**
     * Shifts {@code choice} to its place in the number of a whole-board press pattern. Such a number has two bit
     * fields. The low field selects the presses in the even rows (quarter 0), and the high field selects the presses in
     * the odd rows (quarter 1). The other field of the result is zero.
     */
    long point(int quarter, long choice) {
        return choice << (quarter * evenRank);
    }

    /**
     * Extracts one of the two bit fields of {@code point}, which is the number of a whole-board press pattern. The low
     * field selects the presses in the even rows (quarter 0), and the high field selects the presses in the odd rows
     * (quarter 1).
     */
    long choice(int quarter, long point) {
        return quarter == 0 ? point & ((1L << evenRank) - 1) : point >>> evenRank;
    }

    /**
     * Returns a table that converts pattern numbers from this chessboard colour to the other colour. The two colours
     * give different numbers to the same pattern of presses, because each colour uses its own basis.
     */
    LinearTable translationTo(ChessboardHalf other) {
        List<long[]> otherBasis =
                other.basis.stream().map(coordinates::cancelPartly).toList();
        return new LinearTable(
                BITS, nullity, point -> BITS.vector(nullity, index -> BITS.dot(otherBasis.get(index), point)));
    }

    /** Returns the cells of the top row that are pressed by pattern number {@code point}, in O(columns). */
    Bits topRow(long point) {
        return Bits.of(topSignatures.length, column -> Long.bitCount(topSignatures[column] & point) % 2 == 1);
    }

    /**
     * Calls the visitor for the cells of this chessboard colour, in O(cells). A cell is skipped if all solutions of a
     * board agree on whether to press it, because such a cell cannot make one solution shorter than another. Each
     * cell's bit mask is cut down to the field for the cell's quarter, as in {@link #choice}.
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
