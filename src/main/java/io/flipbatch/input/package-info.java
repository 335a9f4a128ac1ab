/** From a file, as people really save it, to chunks of records. */
@NullMarked
package io.flipbatch.input;

import org.jspecify.annotations.NullMarked;
