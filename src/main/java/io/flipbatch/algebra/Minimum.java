package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/** The result of searching a solvable board for the solution with the fewest presses. See {@link Coset#minimum}. */
public sealed interface Minimum {
    /**
     * A solution that is proven to have the fewest presses.
     *
     * @param presses how often each switch is pressed, packed as {@link Modulus} describes
     * @param count the total number of presses
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Proven(long[] presses, int count) implements Minimum {}

    /**
     * Bounds on the fewest presses, for a search that reached its step limit before it had a proof.
     *
     * @param lowerBound a proven lower bound
     * @param upperBound the presses of the best solution that was found
     * @param steps an estimate of the steps that a proof needs, which may be infinite
     */
    record Unproven(int lowerBound, int upperBound, double steps) implements Minimum {}
}
