package io.flipbatch.input.scan;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one record, without its line end.
 *
 * @param fault why the record's end could not be found; the text is then only its start
 */
public record RawRecord(long line, Span text, @Nullable BadRecord fault) {}
