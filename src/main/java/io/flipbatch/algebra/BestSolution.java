package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/** The solution with the fewest presses so far. Of equally light ones, the first stays. */
final class BestSolution {
    private final Modulus modulus;
    private long[] presses;
    private int count;

    BestSolution(Modulus modulus, long[] first) {
        this.modulus = modulus;
        presses = first;
        count = modulus.sum(first);
    }

    /** Keeps a copy of the solution if it is lighter. */
    void offer(long[] solution) {
        int total = modulus.sum(solution);
        if (total < count) {
            presses = solution.clone();
            count = total;
        }
    }

    long[] presses() {
        return presses;
    }

    int count() {
        return count;
    }
}
