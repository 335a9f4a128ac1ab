package io.flipbatch.problem.textbook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Solves a puzzle of up to 63 switches by Gaussian elimination on bit masks, as the wrong programs for graph problems
 * do. Pivots are taken from the left.
 */
final class Gauss {
    /** The bit mask of the solution that presses no free switch, or -1 if there is no solution. */
    final long particular;

    /** Holds, for each free switch, a set of presses that includes this switch and changes no lamp. */
    final List<Long> free = new ArrayList<>();

    /**
     * Runs the elimination. {@code reach} has a mask of lamps for each switch, and {@code wrong} has the lamps to
     * change.
     */
    Gauss(long[] reach, long wrong) {
        Map<Long, long[]> byLowestLamp = new HashMap<>();
        for (int number = 0; number < reach.length; number++) {
            long[] rest = reduced(byLowestLamp, reach[number], 1L << number);
            if (rest[0] == 0) {
                free.add(rest[1]);
            } else {
                byLowestLamp.put(Long.lowestOneBit(rest[0]), rest);
            }
        }
        long[] rest = reduced(byLowestLamp, wrong, 0);
        particular = rest[0] == 0 ? rest[1] : -1;
    }

    private static long[] reduced(Map<Long, long[]> pivots, long lamps, long presses) {
        long[] rest = {lamps, presses};
        while (pivots.containsKey(Long.lowestOneBit(rest[0]))) {
            long[] pivot = pivots.get(Long.lowestOneBit(rest[0]));
            rest[0] ^= pivot[0];
            rest[1] ^= pivot[1];
        }
        return rest;
    }

    /** Returns the number of solutions. */
    long count() {
        return particular < 0 ? 0 : 1L << free.size();
    }

    /** Returns the fewest presses found by trying all combinations of the first {@code tried} free switches, or -1. */
    int least(int tried) {
        long presses = particular;
        int best = Long.bitCount(presses);
        for (long step = 1; step < 1L << Math.min(tried, free.size()); step++) {
            presses ^= free.get(Long.numberOfTrailingZeros(step));
            best = Math.min(best, Long.bitCount(presses));
        }
        return particular < 0 ? -1 : best;
    }

    /**
     * Returns the presses found by a greedy search, which toggles a free switch whenever that shortens the solution.
     */
    int descended() {
        long presses = particular;
        for (int round = 0; round < Long.SIZE; round++) {
            for (long change : free) {
                presses ^= Long.bitCount(presses ^ change) < Long.bitCount(presses) ? change : 0;
            }
        }
        return Long.bitCount(presses);
    }
}
