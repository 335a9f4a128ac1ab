package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import java.util.List;

/** Visits every solution of a small board, in the Gray-code order that adds one quiet pattern at each step. */
final class GrayWalk {
    /** Past this many word operations, the parity search is the quicker. */
    private static final int MAX_WORK = 4096;

    private final long[][] patterns;

    GrayWalk(List<Grid> quietPatterns) {
        patterns = quietPatterns.stream().map(quiet -> quiet.cells().toWords()).toArray(long[][]::new);
    }

    static boolean suits(Size.Grid size, int nullity) {
        return nullity == 0 || (nullity < Integer.SIZE && (long) Bits.wordsFor(size.cells()) << nullity <= MAX_WORK);
    }

    int steps() {
        return 1 << patterns.length;
    }

    /** The fewest presses with the same effect as {@code solution}. */
    Grid lightest(Grid solution) {
        long[] presses = solution.cells().toWords();
        long[] best = presses.clone();
        int fewest = solution.cells().count();
        for (int step = 1; step < steps(); step++) {
            long[] pattern = patterns[Integer.numberOfTrailingZeros(step)];
            int count = 0;
            for (int w = 0; w < presses.length; w++) {
                presses[w] ^= pattern[w];
                count += Long.bitCount(presses[w]);
            }
            if (count < fewest) {
                fewest = count;
                System.arraycopy(presses, 0, best, 0, best.length);
            }
        }
        return new Grid(solution.size(), Bits.wrap(best, solution.cells().length()));
    }
}
