/**
 * Solves any switch puzzle as a system of linear equations modulo K, the number of colours. Solving data sets,
 * generating answer keys and auditing all depend on this package, but you can skip it unless you work on the solvers.
 * Start reading at {@link Equations}, and then read {@link Coset}. docs/algorithms.md gives an overview of the methods.
 *
 * <h2>An example with two colours</h2>
 *
 * <p>Switch a toggles lamps 1 and 2, switch b toggles lamps 2 and 3, and switch c toggles lamps 1 and 3. That list is a
 * {@link Wiring}. Lamps 1 and 2 are on, and the goal is to turn all lamps off.
 *
 * <ol>
 *   <li>The {@link Equations} find some <em>solution</em>, which says how often each switch is pressed, from 0 to K-1
 *       times. Suppose that they find "press b and c".
 *   <li>Pressing a, b and c changes no lamp. Such presses are a <em>quiet pattern</em> (a kernel vector), and all quiet
 *       patterns together are the {@link Kernel}. The <em>nullity</em> is the number of basic quiet patterns, from
 *       which all the others are made by addition. Here it is 1.
 *   <li>Adding a quiet pattern to a solution gives another solution, here "press a". The {@link Coset} holds all the
 *       solutions, and finds the {@link Minimum}, which is 1 press.
 *   <li>If only lamp 1 were on, there would be no solution. Every switch toggles two lamps, so the number of lit lamps
 *       stays odd. An {@link UnsolvabilityProof} is an argument of this kind.
 * </ol>
 *
 * <h2>Searching for the minimum</h2>
 *
 * <p>If a board has too many solutions to try, {@link Coset} uses one of these searches:
 *
 * <ul>
 *   <li>{@link InformationSetSearch} is fast if the board needs few presses.
 *   <li>{@link IndependentGroupSearch} is fast if the quiet patterns have few switches in common.
 *   <li>{@link StateSearch} is fast if there are few lamps.
 * </ul>
 *
 * <p>The <em>effort</em> is the user's limit on the <em>steps</em> of a search, and a step is about one operation on a
 * 64-bit word. In costs, w is the number of digits that fit in a word, and K counts as a constant.
 */
@NullMarked
package io.flipbatch.algebra;

import org.jspecify.annotations.NullMarked;
