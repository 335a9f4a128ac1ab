/**
 * Finds the fewest presses for a classic Lights Out board that has too many solutions to try, such as 39×39 with its
 * 2^32 solutions. Only the Lights Out solver calls this package, so you can skip it unless you work on that search.
 * Start reading at {@link ParitySearch}, and then read {@link BoardSearch}.
 *
 * <h2>The method, on a 39×39 board</h2>
 *
 * <p>Colour the board like a chessboard. Split the cells of each <em>colour</em> by their <em>row parity</em>, which is
 * even or odd. That gives four <em>quarters</em>:
 *
 * <pre>
 * a b a b a     a: black, even rows     b: white, even rows
 * c d c d c     d: black, odd rows      c: white, odd rows
 * a b a b a
 * </pre>
 *
 * <p>A <em>partial solution</em> is what a solution presses in one quarter. The 2^32 solutions have only about 2^16
 * different partial solutions in each quarter, and each partial solution gets an <em>id</em>: 0, 1, 2 and so on. Any
 * partial solution for a, together with any partial solution for d, determines exactly one whole solution. The same is
 * true of b and c. (docs/algorithms.md has the proof.)
 *
 * <p>Suppose that the best solution so far has 100 presses. A better solution must have fewer than 50 presses on black,
 * or fewer than 50 on white. So the search does the following for black, and then for white:
 *
 * <ol>
 *   <li>Count the presses of the 2^16 partial solutions for a, and of those for d ({@link Quarter}).
 *   <li>Take each pair that has fewer than 50 presses, such as 20 in a and 25 in d. Such pairs are rare.
 *   <li>Work out the pair's partial solutions for b and c ({@link SolutionNumbering}), and add their presses. If those
 *       are 24 and 28, the total is 97, which is a new best solution.
 * </ol>
 *
 * <p>All counts in this package leave out the cells that every solution presses, or that no solution presses. Those
 * cells cannot make one solution shorter than another.
 */
@NullMarked
package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.NullMarked;
