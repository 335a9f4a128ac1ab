/**
 * Solves any switch puzzle as a system of linear equations modulo K, the number of colours. Solving data sets,
 * generating answer keys and auditing all depend on this package, but you can skip it unless you work on the solvers.
 *
 * <p>A {@link Wiring} says which lamps each switch changes. Its {@link Equations} turn a start into a {@link Coset} of
 * solutions, or into an {@link UnsolvabilityProof}. Start reading at {@link Equations}, and then read {@link Coset}.
 * docs/algorithms.md gives an overview of the methods.
 *
 * <p>The comments use the following terms. A <em>solution</em> says how often each switch is pressed, from 0 to K-1
 * times. A <em>quiet pattern</em> (kernel vector) is a set of presses that changes no lamp. The <em>nullity</em> is the
 * number of basic quiet patterns, from which all the others are made by addition. The <em>effort</em> is a limit on the
 * <em>steps</em> of a search, and a step is about one operation on a 64-bit word. In costs, w is the number of digits
 * that fit in a word, and K counts as a constant.
 */
@NullMarked
package io.flipbatch.algebra;

import org.jspecify.annotations.NullMarked;
