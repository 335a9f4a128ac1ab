/**
 * The entry point of the program. Start at {@link Main}, which parses the command line and runs one command.
 *
 * <p>The commands for data sets, such as {@code solve}, are in {@code cli.dataset}. The commands for a judge's test
 * sets, such as {@code key} and {@code audit}, are in {@code cli.testset}.
 */
@NullMarked
package io.flipbatch.cli;

import org.jspecify.annotations.NullMarked;
