/**
 * The general solver: any rules of the Lights Out family, as linear equations modulo the number of colours. A Wiring
 * and a board's digits come in, and press counts come out. Start at PressSystem.
 */
@NullMarked
package io.flipbatch.puzzle.linear;

import org.jspecify.annotations.NullMarked;
