/** Othello rearrangement: swap any two pieces, or flip one. */
@NullMarked
package io.flipbatch.puzzle.othello;

import org.jspecify.annotations.NullMarked;
