package io.flipbatch.problem.read;

import io.flipbatch.puzzle.Setup;

/**
 * A case as an input gives it.
 *
 * @param line the line on which it starts, from 1
 * @param name empty if the format has none
 */
public record GivenCase(long line, String name, Setup setup) {}
