/**
 * What can be wrong in a test's files, and where. Readers add to a {@link io.flipbatch.problem.fault.FaultList}, and
 * reports show the {@link io.flipbatch.problem.fault.Fault}s that come out.
 */
@NullMarked
package io.flipbatch.problem.fault;

import org.jspecify.annotations.NullMarked;
