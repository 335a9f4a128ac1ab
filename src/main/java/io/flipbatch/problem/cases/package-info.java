/**
 * Makes and describes the cases from which the tests of a judge's problem are chosen. A case is one puzzle in a test
 * file. The commands {@code strengthen}, {@code audit} and {@code counterexample} need this package. Scheduled runs
 * over data sets and the writing of answer keys do not.
 *
 * <p>Start with {@link Requirement}, which is one thing that a strong test set must do. {@link TestSizes} chooses the
 * board sizes, {@link CaseMakers} makes cases of one size, and {@link CandidateCases} and {@link CandidateFiles} solve
 * and cache them. {@link CaseFacts} answers the questions that a requirement asks about a case. The requirements
 * themselves are listed in {@code problem.strength}.
 *
 * <p>A seed must always give the same tests. So a change to the order of the case makers, or to the order in which they
 * draw random numbers, changes the tests that users get.
 */
@NullMarked
package io.flipbatch.problem.cases;

import org.jspecify.annotations.NullMarked;
