/** The list of puzzles, and the names that stand for them. */
@NullMarked
package io.flipbatch.puzzle.catalog;

import org.jspecify.annotations.NullMarked;
