/** Writes results: solved records come in, and CSV or JSON goes out. */
@NullMarked
package io.flipbatch.batch.output;

import org.jspecify.annotations.NullMarked;
