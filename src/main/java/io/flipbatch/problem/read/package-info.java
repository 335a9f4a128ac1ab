/**
 * Reads a judge's input according to its {@link io.flipbatch.problem.format.ProblemFormat}, and reports each fault with
 * its line and column. Generating answer keys and auditing test files need this package. Someone who only solves CSV or
 * JSON records can skip it.
 *
 * <p>Start reading at {@link io.flipbatch.problem.read.InputReader}. Each layer calls the next: {@code InputReader}
 * finds the cases, {@code CaseReader} reads one case, {@code Cursor} tracks the position, {@code WordReader} splits
 * lines into words, and {@code JudgeLines} splits bytes into lines.
 *
 * <p>There are two classes of fault. A <em>white space fault</em>, such as a trailing space or CRLF, does not affect a
 * program that reads word by word, so the input still has an answer. After any other fault, such as a missing row, the
 * input has no answer.
 */
@NullMarked
package io.flipbatch.problem.read;

import org.jspecify.annotations.NullMarked;
