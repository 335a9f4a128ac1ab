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
 * The cells of one chessboard colour, and the ways in which quiet patterns (sets of presses that change no light) can
 * press them. {@link ParitySearch} has one instance for each colour. The cells form two <em>quarters</em>: quarter 0 is
 * in the even rows, and quarter 1 is in the odd rows.
 *
 * <p>The presses on one half determine the whole quiet pattern. The reason is that in a quiet pattern each cell equals
 * the XOR of its four neighbours, which all have the other colour. The presses on the two quarters of a half are
 * independent of each other, as docs/algorithms.md proves. So each quiet pattern has a number, called its
 * <em>point</em>. The low bits of the point are the <em>choice</em> of presses on quarter 0, and the high bits are the
 * choice on quarter 1.
 *
 * <p>The <em>signature</em> of a cell has bit {@code i} set if basis pattern {@code i} presses the cell. So the pattern
 * with point {@code x} presses the cell if and only if {@code signature & x} has an odd number of set bits.
 */
final class ChessboardHalf {
    /**
     * Receives one cell of the board. {@code quarter} is 0 in even rows and 1 in odd rows, and {@code signature} has a
     * bit for each basis pattern that presses the cell.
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
     * A basis of the cells' signatures, where a signature says which quiet patterns press a cell. The vectors for the
     * even rows come first, followed by those for the odd rows.
     */
    private final List<long[]> basis = new ArrayList<>();

    /** Expresses a vector as a sum of the vectors in {@link #basis}. */
    private final Elimination coordinates;

    /**
     * For each cell of the top row, a mask that says which quiet patterns press it. A pattern presses the cell if the
     * pattern's number shares an odd number of bits with the mask.
     */
    private final long[] topSignatures;

    /**
     * Creates the half that consists of the cells where {@code (row + column) % 2 == parity}, in O(cells + columns ·
     * nullity).
     *
     * @param quietTops the top rows of a basis of the quiet patterns; there must be at most 64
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
            // The first few rows already give a full basis. Testing the rank skips the elimination for the other cells,
            // of which a large board has millions.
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

    /** Returns r such that quiet patterns can press this quarter of the board in exactly 2^r different ways. */
    int rank(int quarter) {
        return quarter == 0 ? evenRank : nullity - evenRank;
    }

    /**
     * Returns the number of the quiet pattern that makes this choice of presses on the given quarter, and presses
     * nothing on the other quarter of this half.
     */
    long point(int quarter, long choice) {
        return choice << (quarter * evenRank);
    }

    /** Returns the bits of a quiet pattern's number ({@code point}) that determine its presses on the given quarter. */
    long choice(int quarter, long point) {
        return quarter == 0 ? point & ((1L << evenRank) - 1) : point >>> evenRank;
    }

    /**
     * Returns a table that converts a quiet pattern's number in this half to the same pattern's number in the other
     * half. Each half numbers the patterns in its own basis, so this is a change of basis.
     */
    LinearTable translationTo(ChessboardHalf other) {
        List<long[]> otherBasis =
                other.basis.stream().map(coordinates::cancelPartly).toList();
        return new LinearTable(
                BITS, nullity, point -> BITS.vector(nullity, index -> BITS.dot(otherBasis.get(index), point)));
    }

    /** Returns the top row of the quiet pattern with the number {@code point}, in O(columns). */
    Bits topRow(long point) {
        return Bits.of(topSignatures.length, column -> Long.bitCount(topSignatures[column] & point) % 2 == 1);
    }

    /**
     * Visits each cell of this half that at least one quiet pattern presses, in O(cells). The visitor receives only the
     * bits of the cell's signature that belong to the cell's quarter.
     */
    void forEachCell(CellVisitor visitor) {
        chase(topSignatures, (quarter, cell, signature) -> {
            if (signature != 0) {
                visitor.visit(quarter, cell, choice(quarter, signature));
            }
        });
    }

    /**
     * Visits every cell of this half, in O(cells). It chases the lights for all basis patterns at once: bit {@code i}
     * of each word belongs to pattern {@code i}.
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
