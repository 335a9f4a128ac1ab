/** Othello rearrangement: swap any two pieces, or flip one. */
@NullMarked
package io.flipbatch.puzzles.othello;

import org.jspecify.annotations.NullMarked;
