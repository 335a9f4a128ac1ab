/**
 * Finds the fewest presses for a classic Lights Out board that has too many solutions to visit, such as 39×39 with its
 * 2^32 solutions. Only the Lights Out solver calls this package, and you can skip it unless you work on that search.
 * Start reading at {@link ParitySearch}, which explains the method and defines its terms. docs/algorithms.md has the
 * proof.
 */
@NullMarked
package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.NullMarked;
