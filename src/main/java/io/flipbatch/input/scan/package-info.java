/** Undoes gzip and encodings, and finds where lines and quoted records end. Start at {@link RecordScanner}. */
@NullMarked
package io.flipbatch.input.scan;

import org.jspecify.annotations.NullMarked;
