/**
 * Keeps the solvers within a small heap on any number of threads: BoundedCache for what boards share, and MemoryBudget
 * for what one board needs.
 */
@NullMarked
package io.flipbatch.puzzle.memory;

import org.jspecify.annotations.NullMarked;
