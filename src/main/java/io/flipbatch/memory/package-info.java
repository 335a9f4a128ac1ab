/**
 * Keeps the memory use of caches and solvers bounded, whatever the input and the number of threads. Solving, generating
 * and auditing all rely on it, but you need to read it only if you add a cache or a search that uses much memory. Start
 * reading at {@link MemoryBudget} for working memory, or at {@link BoundedCache} for values that are kept.
 */
@NullMarked
package io.flipbatch.memory;

import org.jspecify.annotations.NullMarked;
