package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.function.Supplier;

/**
 * A proof that a board has no solution, which flipbatch can show to the user.
 *
 * <p>The proof is an invariant. It gives each lamp a weight, so that no switch changes the weighted sum of the colours,
 * modulo the number of colours. The weighted sum of the start differs from that of every goal, so no presses can reach
 * a goal.
 */
public final class UnsolvabilityProof implements Solutions {
    private final Supplier<long[]> weights;

    UnsolvabilityProof(Supplier<long[]> weights) {
        this.weights = weights;
    }

    /**
     * Computes and returns the weight of each lamp, packed as {@link Modulus} describes. This may need a Gaussian
     * elimination, so call it only if the proof will be shown.
     */
    public long[] weights() {
        return weights.get();
    }
}
