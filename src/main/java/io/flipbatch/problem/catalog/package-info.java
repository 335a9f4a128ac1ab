/** The list of puzzles and problems. */
@NullMarked
package io.flipbatch.problem.catalog;

import org.jspecify.annotations.NullMarked;
