/**
 * Grades attempts. An attempt is a solution that a player or a language model has proposed, written as text. Skip this
 * package unless your data sets have an attempt column, or you want to change how moves are written.
 *
 * <p>Start at {@link Grader}. {@link AnswerFinder} finds the answer in a longer reply, {@link Tokeniser} splits the
 * answer into tokens, {@link AnswerGrammar} and {@link MoveReader} read the tokens, and {@link AttemptPlayer} plays the
 * moves. {@link MoveStyle} writes a solution in the form that the grader reads.
 */
@NullMarked
package io.flipbatch.puzzle.attempt;

import org.jspecify.annotations.NullMarked;
