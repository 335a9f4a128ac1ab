/**
 * Runs users' own programs. A command and an input go in, and a verdict comes out; start at {@link
 * io.flipbatch.testset.program.Program}. {@link io.flipbatch.testset.program.CounterexampleSearch} looks for a
 * smallest input on which a program is wrong.
 */
@NullMarked
package io.flipbatch.testset.program;

import org.jspecify.annotations.NullMarked;
