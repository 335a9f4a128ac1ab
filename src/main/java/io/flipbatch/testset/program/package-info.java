/**
 * Runs a user's own solution as a separate process, and judges its output. Only auditing test files against real
 * programs and the {@code counterexample} command need this package. Everyone else can skip it.
 *
 * <p>Start reading at {@link io.flipbatch.testset.program.Program}, which runs a command on one input and returns a
 * verdict. {@link io.flipbatch.testset.program.CounterexampleSearch} uses it to find a small input on which a program
 * fails.
 */
@NullMarked
package io.flipbatch.testset.program;

import org.jspecify.annotations.NullMarked;
