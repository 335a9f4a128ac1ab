/** A thin adapter that runs flipbatch's readers, solvers and tallies in Spark's tasks. */
@NullMarked
package io.flipbatch.spark;

import org.jspecify.annotations.NullMarked;
