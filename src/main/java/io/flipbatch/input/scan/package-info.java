/**
 * Turns the bytes of an input into UTF-8 text, and finds where each record ends. The readers of tables, line files and
 * JSON Lines all use this package, so every scheduled run over a data set needs it. Start at {@link DecodedInput}, and
 * then read {@link RecordScanner}.
 *
 * <p>Scanning runs on a single thread for each input, so it is written for speed and does as little as possible. The
 * solver threads split the records into fields later.
 */
@NullMarked
package io.flipbatch.input.scan;

import org.jspecify.annotations.NullMarked;
