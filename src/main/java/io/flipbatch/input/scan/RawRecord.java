package io.flipbatch.input.scan;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Holds the bytes of one record that has not been split into fields yet. {@link RecordScanner} produces such records,
 * and the reader of each format parses them.
 *
 * @param line the number of the line on which the record starts, counted from 1
 * @param text the record without its line end
 * @param fault the reason why the record's end could not be found, or null. With a fault, the text may be incomplete.
 */
public record RawRecord(long line, Span text, @Nullable BadRecord fault) {}
