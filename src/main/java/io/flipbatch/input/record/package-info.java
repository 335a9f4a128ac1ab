/**
 * Gives a record's fields their meaning: fields come in, and a valid or rejected entry goes out. Start at {@link
 * RecordReader}.
 */
@NullMarked
package io.flipbatch.input.record;

import org.jspecify.annotations.NullMarked;
