/** The standard streams: logging and the progress bar. */
@NullMarked
package io.flipbatch.cli.terminal;

import org.jspecify.annotations.NullMarked;
