package io.flipbatch.algebra;

/** What solving a wiring's equations gives: all the solutions, or the reason why there is none. */
public sealed interface Solutions permits Coset, UnsolvabilityProof {}
