/**
 * Othello rearrangement: swap any two pieces, or flip one. Othello makes an instance of two rows, and PieceRow solves
 * it.
 */
@NullMarked
package io.flipbatch.puzzle.othello;

import org.jspecify.annotations.NullMarked;
