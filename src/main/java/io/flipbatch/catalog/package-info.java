/** The list of puzzles and problems. */
@NullMarked
package io.flipbatch.catalog;

import org.jspecify.annotations.NullMarked;
