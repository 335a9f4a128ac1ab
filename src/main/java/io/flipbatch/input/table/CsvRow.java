package io.flipbatch.input.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a CSV record, without the spaces round them. A field that stands in its record as it is, quoted or not,
 * is handed out in place; Commons CSV decodes those that hold escapes.
 */
final class CsvRow implements TableRow {
    /** The dialect that is read, but for its separator. */
    static final CSVFormat DIALECT =
            CSVFormat.RFC4180.builder().setIgnoreSurroundingSpaces(true).get();

    private static final byte QUOTE = '"';
    private static final Columns ANY_ONE = Columns.standard(Role.ID);

    // These never change. They are not final, for the reason given in Span.
    private Columns columns;
    private char separator;
    private byte[] bytes;
    private int end;
    private int afterLastColumn;

    /**
     * The start and end of each column's field. The start of a field with escapes is complemented. A field that the
     * record lacks has zeros, and so has the first pair, which is column -1.
     */
    private int[] bounds;

    CsvRow(Span record, char separator, Columns columns) {
        this.columns = columns;
        this.separator = separator;
        bytes = record.bytes();
        end = record.to();
        bounds = new int[slot(columns.count())];
        // What stands before the start is usually short: an id, a puzzle, a size.
        int firstLong = slot(columns.of(Role.START));
        int from = record.from();
        for (int slot = slot(0); slot < bounds.length && from <= end; slot += 2) {
            // Quotes and padding sort below every symbol.
            boolean startsWrapped = from < end && bytes[from] <= QUOTE;
            int to = startsWrapped ? from : nextSeparator(from, slot < firstLong);
            if (startsWrapped || (from < to && bytes[to - 1] <= QUOTE)) {
                to = boundWrappedField(from, slot);
            } else {
                bounds[slot] = from;
                bounds[slot + 1] = to;
            }
            from = to + 1;
        }
        afterLastColumn = from;
    }

    private static int slot(int column) {
        return 2 * (column + 1);
    }

    private int nextSeparator(int from, boolean isNear) {
        return isNear
                ? ByteLanes.indexOfNear(bytes, from, end, separator)
                : ByteLanes.indexOf(bytes, from, end, separator);
    }

    /** Bounds a field that may be padded or quoted, and returns where its separator really is. */
    private int boundWrappedField(int start, int slot) {
        int from = start;
        while (from < end && bytes[from] != separator && Span.isPadding(bytes[from])) {
            from++;
        }
        if (from == end || bytes[from] != QUOTE) {
            int next = ByteLanes.indexOf(bytes, from, end, separator);
            int to = next;
            while (to > from && Span.isPadding(bytes[to - 1])) {
                to--;
            }
            bounds[slot] = from;
            bounds[slot + 1] = to;
            return next;
        }
        int first = ByteLanes.indexOf(bytes, from + 1, end, QUOTE);
        int closing = first;
        while (closing + 1 < end && bytes[closing + 1] == QUOTE) {
            closing = ByteLanes.indexOf(bytes, closing + 2, end, QUOTE);
        }
        // Only a line above the header can lack its closing quote, and of that a rough reading will do.
        bounds[slot] = closing == first || closing == end ? from + 1 : ~(from + 1);
        bounds[slot + 1] = closing;
        return ByteLanes.indexOf(bytes, closing, end, separator);
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public Span text(int column) {
        int from = bounds[slot(column)];
        int to = bounds[slot(column) + 1];
        return from >= 0 ? new Span(bytes, from, to) : decode(~from - 1, to + 1);
    }

    @Override
    public boolean isQuoted(int column) {
        int from = bounds[slot(column)];
        // The byte before a record's first field is a line end.
        return from < 0 || (from > 0 && bytes[from - 1] == QUOTE);
    }

    /** Latin-1 maps bytes to characters one for one, so bytes that are not UTF-8 come through to be found later. */
    private Span decode(int from, int to) {
        try (CSVParser parser = CSVParser.parse(new String(bytes, from, to - from, ISO_8859_1), DIALECT)) {
            return Span.of(parser.iterator().next().get(0).getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable BadRecord misfit() {
        for (int column = columns.count(), from = afterLastColumn; from < end; column++) {
            CsvRow rest = new CsvRow(new Span(bytes, from, end), separator, ANY_ONE);
            Span field = rest.text(0).strip();
            if (!field.isEmpty()) {
                String reason = "field " + Phrases.number(column + 1) + " holds " + SafeText.quote(field)
                        + ", but the header has only " + Phrases.count(columns.count(), "column");
                return new BadRecord(FaultCode.EXTRA_CELL, null, reason);
            }
            from = rest.afterLastColumn;
        }
        return null;
    }
}
