/** Tells which format an input has, and opens the reader for it. */
@NullMarked
package io.flipbatch.input.format;

import org.jspecify.annotations.NullMarked;
