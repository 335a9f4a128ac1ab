package io.flipbatch.problem.check;

import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.read.Fault;
import org.jspecify.annotations.Nullable;

/**
 * The first thing that is wrong with a key or a program's output.
 *
 * @param of the case that is answered wrongly; null if the fault is a byte order mark, or words after the last case
 */
public record WrongAnswer(@Nullable Case of, Fault fault) {}
