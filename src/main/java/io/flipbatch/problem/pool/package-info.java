/**
 * The raw material of strong tests. A problem and a seed go in; cases of every kind and size come out, each with the
 * facts that goals ask about. Start at {@link io.flipbatch.problem.pool.Pool}.
 */
@NullMarked
package io.flipbatch.problem.pool;

import org.jspecify.annotations.NullMarked;
