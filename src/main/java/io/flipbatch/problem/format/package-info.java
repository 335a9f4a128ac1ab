/**
 * Describes how a judge's input and answer are written, and writes both. The types here are immutable values that
 * {@code problem.file} builds from a problem file. Generating answer keys and auditing test files need this package.
 * Someone who only solves CSV or JSON records can skip it.
 *
 * <p>Start reading at {@link io.flipbatch.problem.format.ProblemFormat} for the input, and at {@link
 * io.flipbatch.problem.format.AnswerFormat} for the answer. Both consist of {@link
 * io.flipbatch.problem.format.Template} lines, such as <code>Case #{case}: {answer}</code>.
 */
@NullMarked
package io.flipbatch.problem.format;

import org.jspecify.annotations.NullMarked;
