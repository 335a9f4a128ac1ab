/** Problem 13413, "Othello rearrangement". */
@NullMarked
package io.flipbatch.problem.othello;

import org.jspecify.annotations.NullMarked;
