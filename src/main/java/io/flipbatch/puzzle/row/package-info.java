/**
 * Three of the four main Baekjoon problems, whose cells form a single row. Every job uses them. Each puzzle has one
 * class for its rules, and one class that solves an instance in linear time, 64 cells at a time:
 *
 * <ul>
 *   <li>2138, bulbs and switches: {@link Bulbs} and {@link BulbRow}. Start reading here.
 *   <li>30023, red, green and blue bulbs: {@link Rgb} and {@link ColourRow}.
 *   <li>13413, Othello rearrangement: {@link Othello} and {@link PieceRow}.
 * </ul>
 *
 * <p>The fourth problem, 14939, is Lights Out. It is in the package {@code io.flipbatch.puzzle.lightsout}.
 */
@NullMarked
package io.flipbatch.puzzle.row;

import org.jspecify.annotations.NullMarked;
