/**
 * The {@code window} and {@code switches} puzzles, in which each record declares its own moves. Start at {@link
 * DeclaredMovesPuzzle}. Skip this package if you only need bulbs, rgb, Lights Out or Othello.
 */
@NullMarked
package io.flipbatch.puzzle.declared;

import org.jspecify.annotations.NullMarked;
