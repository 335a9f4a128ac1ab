package io.flipbatch.problem.read;

import io.flipbatch.puzzle.Setup;

/**
 * One case as {@link InputReader} read it from a judge's input, before it is solved.
 *
 * @param number the position of the case in its input, counted from 1
 * @param line the line on which the case starts, counted from 1
 * @param name the name of the case, or empty if the problem's cases have no names
 */
public record GivenCase(int number, long line, String name, Setup setup) {}
