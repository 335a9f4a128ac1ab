/** Writes results: a {@link Result} comes in, and a row of CSV or JSON goes out. Start at {@link ResultColumn}. */
@NullMarked
package io.flipbatch.batch.output;

import org.jspecify.annotations.NullMarked;
