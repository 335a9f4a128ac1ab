/** Grades proposed moves: any text comes in, and a verdict goes out. Start at {@link Grader}. */
@NullMarked
package io.flipbatch.puzzle.attempt;

import org.jspecify.annotations.NullMarked;
