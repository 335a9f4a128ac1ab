package io.flipbatch.algebra;

/** The result of solving a board's {@link Equations}: either all the solutions, or a proof that there is none. */
public sealed interface Solutions permits Coset, UnsolvabilityProof {}
