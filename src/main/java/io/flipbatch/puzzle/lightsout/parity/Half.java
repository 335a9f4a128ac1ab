package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.XorBasis;
import java.util.Arrays;

/**
 * The cells of one chessboard colour. They fall into two <em>quarters</em>: 0 on the even rows, and 1 on the odd rows.
 *
 * <p>A quiet pattern is fixed by its presses on one half, since each cell equals the sum of its neighbours, and they
 * all have the other colour. Its presses on the two quarters of a half are independent of each other:
 * docs/algorithms.md has the proof. So a pattern can be named by a <em>point</em>, whose low bits are a
 * <em>choice</em> of its presses on quarter 0, and whose high bits are a choice of those on quarter 1.
 */
final class Half {
    /** Receives a cell of a quarter: which bits of a choice press it, and whether a solution does. */
    @FunctionalInterface
    interface CellVisitor {
        void visit(long signature, int pressed);
    }

    private final int parity;
    private final int evenRank;
    private final XorBasis basis = new XorBasis();
    private final Signatures signatures;

    Half(int parity, Signatures patterns, int nullity) {
        this.parity = parity;
        XorBasis odd = new XorBasis();
        patterns.forEach(parity, (quarter, cell, signature) -> (quarter == 0 ? basis : odd).add(signature));
        evenRank = basis.rank();
        Arrays.stream(odd.vectors()).forEach(basis::add);
        if (evenRank + odd.rank() != nullity || basis.rank() != nullity) {
            throw new IllegalStateException("the quarters do not split the quiet patterns");
        }
        signatures = patterns.in(basis);
    }

    /** The bits of a choice for this quarter. */
    int rank(int quarter) {
        return quarter == 0 ? evenRank : basis.rank() - evenRank;
    }

    /** The point that makes this choice for one quarter, and presses nothing on the other. */
    long point(int quarter, long choice) {
        return choice << (quarter * evenRank);
    }

    /** The choice that a point makes for a quarter. */
    long choice(int quarter, long point) {
        return quarter == 0 ? point & ((1L << evenRank) - 1) : point >>> evenRank;
    }

    Translation translationTo(Half other) {
        long[] images = new long[basis.rank()];
        long[] theirs = other.basis.vectors();
        for (int their = 0; their < theirs.length; their++) {
            long ours = basis.coordinates(theirs[their]);
            for (int our = 0; our < images.length; our++) {
                images[our] |= ((ours >>> our) & 1) << their;
            }
        }
        return new Translation(images);
    }

    /** The top row of the quiet pattern that {@code point} names. */
    Bits topRow(long point) {
        return signatures.topRow(point);
    }

    /** Hands each cell that some quiet pattern presses to the visitor of its quarter. */
    void forEachCell(Bits solution, CellVisitor even, CellVisitor odd) {
        signatures.forEach(parity, (quarter, cell, signature) -> {
            if (signature != 0) {
                (quarter == 0 ? even : odd).visit(choice(quarter, signature), solution.bit(cell));
            }
        });
    }
}
