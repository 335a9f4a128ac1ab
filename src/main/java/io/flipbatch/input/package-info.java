/**
 * What all formats share. A format finds the {@link Fields} of each record, {@link RecordReader} gives them their
 * meaning, and {@link Records} hands the results out in chunks. Start at {@link Records}.
 */
@NullMarked
package io.flipbatch.input;

import org.jspecify.annotations.NullMarked;
