/**
 * Generates the cases from which the tests of a judge's problem are chosen. A case is one board in a test file. The
 * commands {@code strengthen}, {@code audit} and {@code counterexample} use this package.
 *
 * <p>Start with {@link CaseGenerator}, which has a method for each kind of board. {@link TestSizes} chooses the board
 * sizes, and {@link CasePlan} lists the boards to generate at each size. {@link CandidateCases} solves those boards,
 * and {@link CandidateFiles} combines them into files. A {@link Requirement} says what a good test set must contain.
 * The requirements themselves are listed in the package {@code problem.strength}.
 *
 * <p>A seed must always give the same tests. So do not change the order in which random numbers are drawn.
 */
@NullMarked
package io.flipbatch.problem.cases;

import org.jspecify.annotations.NullMarked;
