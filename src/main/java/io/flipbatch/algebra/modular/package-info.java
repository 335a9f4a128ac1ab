/**
 * Arithmetic on packed vectors and matrices modulo a small number K, which is the number of colours of a puzzle. The
 * solvers are built on this package, and it knows nothing about puzzles. You can skip it unless you work on the
 * solvers. Start reading at {@link Modulus}.
 */
@NullMarked
package io.flipbatch.algebra.modular;

import org.jspecify.annotations.NullMarked;
