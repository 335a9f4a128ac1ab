/**
 * Chooses the format of an input, and opens the reader for that format. Every scheduled run over a data set passes
 * through this package. Start at {@link FormatChooser}.
 *
 * <p>The readers are in the neighbouring packages {@code table}, {@code json} and {@code lines}. Only the small reader
 * for judges' input files is here.
 */
@NullMarked
package io.flipbatch.input.format;

import org.jspecify.annotations.NullMarked;
