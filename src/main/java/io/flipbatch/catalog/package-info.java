/** The list of problems, and through them of puzzles. */
@NullMarked
package io.flipbatch.catalog;

import org.jspecify.annotations.NullMarked;
