/**
 * Grades the moves that a player or model proposed. Start at {@link Grader}. {@link AnswerFinder} finds the answer in
 * a reply, {@link Tokeniser} splits it, {@link AnswerGrammar} and {@link MoveReader} read it, and {@link AttemptPlayer}
 * plays its moves. {@link MoveStyle} writes a solution in the form that the grader reads.
 */
@NullMarked
package io.flipbatch.puzzle.attempt;

import org.jspecify.annotations.NullMarked;
