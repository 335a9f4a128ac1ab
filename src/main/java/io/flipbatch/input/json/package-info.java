/** JSON Lines, and documents that hold an array of records. Start at {@link JsonReader}. */
@NullMarked
package io.flipbatch.input.json;

import org.jspecify.annotations.NullMarked;
