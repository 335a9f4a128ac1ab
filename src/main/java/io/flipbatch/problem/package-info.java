/** What a problem is: one judge's edition of a puzzle, with a format, bounds, coverage goals and known mistakes. */
@NullMarked
package io.flipbatch.problem;

import org.jspecify.annotations.NullMarked;
