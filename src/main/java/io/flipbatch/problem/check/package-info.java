/**
 * Decides whether an answer key or a program's output is right for a judge's input. Auditing test files and the {@code
 * check} command need this package. Someone who only solves CSV or JSON records can skip it.
 *
 * <p>Start reading at {@link io.flipbatch.problem.check.Checker}.
 */
@NullMarked
package io.flipbatch.problem.check;

import org.jspecify.annotations.NullMarked;
