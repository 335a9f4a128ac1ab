/**
 * The stored forms of a tally: counts come in, and the fields of {@code summary.json} and {@code summary.csv} go out,
 * or are read back. The records here mirror the JSON, so a new figure is a new component. Start at {@link Summary}.
 */
@NullMarked
package io.flipbatch.batch.summary;

import org.jspecify.annotations.NullMarked;
