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
 * The cells of one chessboard colour. They fall into two <em>quarters</em>: 0 on the even rows, and 1 on the odd rows.
 *
 * <p>A quiet pattern is fixed by its presses on one half, since each cell equals the sum of its neighbours, and they
 * all have the other colour. Its presses on the two quarters of a half are independent of each other:
 * docs/algorithms.md has the proof. So a pattern can be named by a <em>point</em>, whose low bits are a
 * <em>choice</em> of its presses on quarter 0, and whose high bits are a choice of those on quarter 1.
 *
 * <p>A cell's <em>signature</em> has bit {@code i} set if basis pattern {@code i} presses it. So the sum of patterns
 * {@code x} presses the cell if {@code signature & x} has odd parity.
 */
final class ChessboardHalf {
    /** Receives a cell, the parity of its row, and its signature. */
    @FunctionalInterface
    interface CellVisitor {
        void visit(int quarter, int cell, long signature);
    }

    private static final Modulus BITS = Modulus.of(2);

    private final int parity;
    private final int rows;
    private final int evenRank;
    private final int nullity;

    /** The signatures that this half's points are sums of: first those of quarter 0, and then those of quarter 1. */
    private final List<long[]> basis = new ArrayList<>();

    private final Elimination coordinates;
    /** The signatures of the top row, in the basis whose sums are this half's points. */
    private final long[] top;

    /** The cells where row + column has this parity, under up to 64 quiet patterns, given by their top rows. */
    ChessboardHalf(int parity, Size.Grid size, List<Bits> quietTops) {
        this.parity = parity;
        rows = size.rows();
        long[] given = new long[size.columns()];
        Arrays.setAll(
                given,
                column -> Bits.of(quietTops.size(), i -> quietTops.get(i).bit(column) == 1)
                        .word(0));
        nullity = quietTops.size();
        HowellForm[] spans = {new HowellForm(BITS, nullity), new HowellForm(BITS, nullity)};
        int[] rank = {0};
        chase(given, (quarter, cell, signature) -> {
            // The first rows span all, and a large board has millions of cells after them.
            rank[0] += rank[0] < nullity && spans[quarter].add(new long[] {signature}) ? 1 : 0;
        });
        basis.addAll(spans[0].rows());
        evenRank = basis.size();
        basis.addAll(spans[1].rows());
        coordinates = new Elimination(BITS, nullity, basis.size(), basis::get);
        if (basis.size() != nullity || coordinates.kernel().nullity() > 0) {
            throw new IllegalStateException("the quarters do not split the quiet patterns");
        }
        top = Arrays.stream(given)
                .map(signature -> coordinates.cancelMost(new long[] {signature})[0])
                .toArray();
    }

    /** The bits of a choice for this quarter. */
    int rank(int quarter) {
        return quarter == 0 ? evenRank : nullity - evenRank;
    }

    /** The point that makes this choice for one quarter, and presses nothing on the other. */
    long point(int quarter, long choice) {
        return choice << (quarter * evenRank);
    }

    /** The choice that a point makes for a quarter. */
    long choice(int quarter, long point) {
        return quarter == 0 ? point & ((1L << evenRank) - 1) : point >>> evenRank;
    }

    /** Takes a point of this half to the point that names the same quiet pattern in the other. */
    LinearTable translationTo(ChessboardHalf other) {
        List<long[]> theirs = other.basis.stream().map(coordinates::cancelMost).toList();
        return new LinearTable(
                BITS, nullity, point -> BITS.vector(nullity, their -> BITS.dot(theirs.get(their), point)));
    }

    /** The top row of the quiet pattern that {@code point} names. */
    Bits topRow(long point) {
        return Bits.of(top.length, column -> Long.bitCount(top[column] & point) % 2 == 1);
    }

    /** Visits each cell that some quiet pattern presses, with a signature over the bits of its quarter's choices. */
    void forEachCell(CellVisitor visitor) {
        chase(top, (quarter, cell, signature) -> {
            if (signature != 0) {
                visitor.visit(quarter, cell, choice(quarter, signature));
            }
        });
    }

    /** Visits the half's cells, by chasing all the patterns at once from the signatures of the top row. */
    private void chase(long[] topRow, CellVisitor visitor) {
        int columns = topRow.length;
        // A dark margin on each side spares the edge cases.
        long[] above = new long[columns + 2];
        long[] here = new long[columns + 2];
        System.arraycopy(topRow, 0, here, 1, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = (row + parity) & 1; column < columns; column += 2) {
                visitor.visit(row & 1, row * columns + column, here[column + 1]);
            }
            long[] below = above;
            for (int i = 1; i <= columns; i++) {
                below[i] ^= here[i - 1] ^ here[i] ^ here[i + 1];
            }
            above = here;
            here = below;
        }
    }
}
