package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/** What a search of a {@link Coset} found. */
public sealed interface Minimum {
    /** No solution has fewer than these {@code count} presses, which are a vector of the wiring's {@link Modulus}. */
    @SuppressWarnings("ArrayRecordComponent")
    record Proven(long[] presses, int count) implements Minimum {}

    /**
     * The effort was too small. The minimum is from {@code least} to {@code most}.
     *
     * @param steps about how many would do, which may be infinitely many
     */
    record Unproven(int least, int most, double steps) implements Minimum {}
}
