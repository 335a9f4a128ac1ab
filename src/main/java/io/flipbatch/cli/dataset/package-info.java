/**
 * The commands for data sets, and their options: {@code solve}, which is the scheduled job, and {@code generate}. Start
 * at {@link SolveCommand}.
 */
@NullMarked
package io.flipbatch.cli.dataset;

import org.jspecify.annotations.NullMarked;
