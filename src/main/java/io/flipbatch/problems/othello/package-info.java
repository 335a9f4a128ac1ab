/** Problem 13413, "Othello rearrangement". */
@NullMarked
package io.flipbatch.problems.othello;

import org.jspecify.annotations.NullMarked;
