/** A judge's own input, read as a record for each case. */
@NullMarked
package io.flipbatch.input.judge;

import org.jspecify.annotations.NullMarked;
