/**
 * The types that all puzzles share. Every job of flipbatch needs this package, and nothing in it knows about files.
 *
 * <p>A {@link Puzzle} is a set of rules. It combines a starting {@link Board} and a goal into an {@link Instance}.
 * Solving the instance gives an {@link Outcome}, which holds the minimum number of moves and one shortest solution.
 * Start reading at {@link Puzzle}, and then read {@link SwitchPuzzle}, which every puzzle but Othello extends.
 *
 * <p>The solvers of the four main Baekjoon problems are in the subpackages: 2138 (bulbs), 30023 (rgb) and 13413
 * (othello) in {@code row}, and 14939 (Lights Out) in {@code lightsout}.
 */
@NullMarked
package io.flipbatch.puzzle;

import org.jspecify.annotations.NullMarked;
