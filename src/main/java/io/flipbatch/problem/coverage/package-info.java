/**
 * What makes a test set strong. A problem goes in; its goals, its known mistakes and the tests for them come out.
 * Start at {@link io.flipbatch.problem.coverage.Coverage}; each kind of goal or mistake is a {@code Proposer}.
 */
@NullMarked
package io.flipbatch.problem.coverage;

import org.jspecify.annotations.NullMarked;
