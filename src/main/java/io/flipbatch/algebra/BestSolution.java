package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/**
 * Remembers the solution with the fewest presses that a search has found so far. If two solutions have equally many
 * presses, the earlier solution is kept.
 */
final class BestSolution {
    private final Modulus modulus;
    private long[] presses;
    private int count;

    BestSolution(Modulus modulus, long[] first) {
        this.modulus = modulus;
        presses = first;
        count = modulus.sum(first);
    }

    /** Keeps a copy of the solution if it has fewer presses than the best so far. Takes O(solution.length). */
    void offer(long[] solution) {
        int total = modulus.sum(solution);
        if (total < count) {
            presses = solution.clone();
            count = total;
        }
    }

    Minimum asProven() {
        return new Minimum.Proven(presses, count);
    }

    int count() {
        return count;
    }
}
