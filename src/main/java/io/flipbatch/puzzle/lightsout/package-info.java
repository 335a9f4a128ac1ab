/**
 * Lights Out (Baekjoon 14939) and its variants: their rules, their moves and their solver. Solving data sets,
 * generating answer keys and auditing use this package for every grid puzzle. You can skip it if you only work with
 * puzzles on a single row. Start reading at {@link LightsOut}.
 *
 * <p>The {@link Rules} and a board size make a {@link GridWiring}. A classic board is solved by light chasing, in
 * {@link ChasedGrid}, and the subpackage {@code parity} finds its minimum if it has very many solutions. Every other
 * board is solved by the general methods in {@code io.flipbatch.algebra}.
 */
@NullMarked
package io.flipbatch.puzzle.lightsout;

import org.jspecify.annotations.NullMarked;
