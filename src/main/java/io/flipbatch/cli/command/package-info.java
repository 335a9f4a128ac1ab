/** A class for each command: it takes parsed options, runs the job, and returns the exit code. */
@NullMarked
package io.flipbatch.cli.command;

import org.jspecify.annotations.NullMarked;
