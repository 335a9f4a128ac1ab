/**
 * The core of every switch puzzle, free of geometry: linear equations modulo the number of colours. A {@link Wiring}
 * and a start come in, and a {@link Coset} of solutions or an {@link UnsolvabilityProof} comes out. Start at {@link
 * Equations}.
 */
@NullMarked
package io.flipbatch.algebra;

import org.jspecify.annotations.NullMarked;
