/** Files without a header: a record on each line, or boards drawn a row to a line. Start at {@link LineReader}. */
@NullMarked
package io.flipbatch.input.lines;

import org.jspecify.annotations.NullMarked;
