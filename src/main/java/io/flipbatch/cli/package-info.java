/** The command line: options, configuration, logging and exit codes. */
@NullMarked
package io.flipbatch.cli;

import org.jspecify.annotations.NullMarked;
