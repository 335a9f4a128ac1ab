package io.flipbatch.problem.check;

import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.read.Fault;
import org.jspecify.annotations.Nullable;

/**
 * The first mistake that the {@link Checker} found in an answer key or in a program's output.
 *
 * @param testCase the case that was answered wrongly. It is null if the mistake belongs to no case, which happens for a
 *     byte order mark and for extra words after the last case
 */
public record WrongAnswer(@Nullable Case testCase, Fault fault) {}
