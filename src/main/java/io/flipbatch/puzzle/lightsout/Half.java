package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.XorBasis;
import java.util.Arrays;

/**
 * The cells of one chessboard colour, which fall into two classes: those on even rows and those on odd rows.
 *
 * <p>A quiet pattern is fixed by its taps on one half, since each cell equals the sum of its neighbours, and they all
 * have the other colour. Its taps on the two classes of a half are independent of each other: docs/algorithms.md has
 * the proof. So a pattern can be named by a <em>point</em>, whose low bits choose its taps on the even rows and whose
 * high bits choose those on the odd rows.
 */
final class Half {
    private final int parity;
    private final int evenRank;
    private final XorBasis basis = new XorBasis();
    private final Signatures signatures;

    Half(int parity, Signatures patterns, int nullity) {
        this.parity = parity;
        XorBasis odd = new XorBasis();
        patterns.forEach(parity, (row, column, signature) -> (row % 2 == 0 ? basis : odd).add(signature));
        evenRank = basis.rank();
        Arrays.stream(odd.vectors()).forEach(basis::add);
        if (evenRank + odd.rank() != nullity || basis.rank() != nullity) {
            throw new IllegalStateException("the classes do not split the null space");
        }
        signatures = patterns.in(basis);
    }

    int evenRank() {
        return evenRank;
    }

    int oddRank() {
        return basis.rank() - evenRank;
    }

    /** For each bit of a point of this half, what it adds to the point that names the same pattern in the other. */
    long[] translationTo(Half other) {
        long[] images = new long[basis.rank()];
        long[] theirs = other.basis.vectors();
        for (int their = 0; their < theirs.length; their++) {
            long ours = basis.coordinates(theirs[their]);
            for (int our = 0; our < images.length; our++) {
                images[our] |= ((ours >>> our) & 1) << their;
            }
        }
        return images;
    }

    /** The top row of the quiet pattern that {@code point} names. */
    Bits topRow(long point) {
        return signatures.topRow(point);
    }

    /** Weighs this half of every solution that differs from {@code solution} by a quiet pattern. */
    Weights weigh(Grid solution) {
        int[] even = new int[1 << evenRank];
        int[] odd = new int[1 << oddRank()];
        int columns = solution.size().columns();
        signatures.forEach(parity, (row, column, signature) -> {
            int sign = 2 * solution.cells().bit(row * columns + column) - 1;
            if (row % 2 == 0) {
                even[(int) signature] += sign;
            } else {
                odd[(int) (signature >>> evenRank)] += sign;
            }
        });
        return new Weights(even, odd);
    }
}
