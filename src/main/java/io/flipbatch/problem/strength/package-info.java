/**
 * Decides what makes a test set strong. For a judge's problem it lists the boundary cases that the tests should cover
 * and the known mistakes (wrong programs) that they should catch, and it makes the missing tests. The commands {@code
 * audit}, {@code strengthen} and {@code counterexample} need this package. Scheduled runs over data sets and the
 * writing of answer keys do not.
 *
 * <p>Start with {@link RequirementCatalog}, the catalogue of one problem. {@link TestCoverage} finds out what one test
 * covers and catches, and {@link StrongSetBuilder} makes new tests.
 *
 * <h2>How to add a known mistake</h2>
 * <ol>
 * <li>Show that the mistake is needed. Write the wrong program in the test package {@code problem.textbook}, and list
 * it in {@code WrongProgramsTest}. That test must now fail, because no generated test catches the program. If it still
 * passes with {@code -Dseeds=30}, the catalogue needs no new entry.
 * <li>Add a call of {@link RequirementFamily#mistake} to the class for that kind of mistake: {@link LimitMistakes}
 * (overflows and limits), {@link RuleMistakes} (misread rules), {@link SearchMistakes} (too few solutions tried),
 * {@link GridMistakes} (rows, columns and edges), {@link OutputMistakes} (printed presses),
 * {@link GreedyMistakes} (the check after greedy moves), {@link
 * WindowMistakes}, {@link GraphMistakes} or {@link FileMistakes} (state between cases). Give a name, a description, and
 * a condition under which the wrong program is certain to fail. For example: {@code mistake("never-first", "never
 * presses the first switch").when(...)}.
 * <li>If no candidate case meets the condition, add a method that makes such a case to {@code CaseGenerator} in {@code
 * problem.cases}, and call it from {@code CasePlan}.
 * <li>Update the counts and hashes in the test class {@code PinnedSet}, and the table of mistakes in {@code
 * docs/test-rules.md}. If a hash changes, users get different tests, so say so in the changelog.
 * </ol>
 */
@NullMarked
package io.flipbatch.problem.strength;

import org.jspecify.annotations.NullMarked;
