package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.function.Supplier;

/**
 * Why no presses reach the goal: a weight for each lamp, such that no switch changes the weighted sum of the colours
 * modulo K, and the start's sum is no goal's. The weights are worked out only when asked for.
 */
public final class UnsolvabilityProof implements Solutions {
    private final Supplier<long[]> weights;

    UnsolvabilityProof(Supplier<long[]> weights) {
        this.weights = weights;
    }

    /** As a vector of the wiring's {@link Modulus}. */
    public long[] weights() {
        return weights.get();
    }
}
