/**
 * Runs flipbatch's readers and solvers on an Apache Spark cluster. This package is built only with {@code -Pspark}, and
 * none of the three main jobs needs it. Start at {@link SparkJob} for the batch job, or at {@link SparkSolver} for
 * solving a data frame.
 */
@NullMarked
package io.flipbatch.spark;

import org.jspecify.annotations.NullMarked;
