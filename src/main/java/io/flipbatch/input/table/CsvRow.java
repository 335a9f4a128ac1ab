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
 * Splits one CSV record into fields for {@link TableReader}, and drops the spaces around each field. For speed, a field
 * is returned as a view of the record's bytes. Only a field with doubled quotes is copied, and Commons CSV decodes it.
 */
final class CsvRow implements TableRow {
    /** This is the CSV dialect that flipbatch reads. Only the separator differs from file to file. */
    static final CSVFormat DIALECT =
            CSVFormat.RFC4180.builder().setIgnoreSurroundingSpaces(true).get();

    private static final byte QUOTE = '"';
    private static final Columns SINGLE_COLUMN = Columns.standard(Role.ID);

    // These fields never change, but they are not final on purpose. One CsvRow is created for each record, and on ARM,
    // Java 17 is slower at constructing an object that has a final field.
    private Columns columns;
    private char separator;
    private byte[] bytes;
    private int end;
    private int afterLastColumn;

    /**
     * The start and end position of each field in {@code bytes}, as one pair of numbers for each column. A missing
     * field has two zeros, and so reads as empty. The first pair is for column -1, which means "no such column".
     *
     * <p>If a field contains doubled quotes, its start is stored as the negative number {@code ~start}.
     */
    private int[] bounds;

    CsvRow(Span record, char separator, Columns columns) {
        this.columns = columns;
        this.separator = separator;
        bytes = record.bytes();
        end = record.to();
        bounds = new int[slot(columns.count())];
        // Fields before the board, such as an id or a size, are usually short. For those fields, nextSeparator uses a
        // search that is faster on short text.
        int startSlot = slot(columns.of(Role.START));
        int from = record.from();
        for (int slot = slot(0); slot < bounds.length && from <= end; slot += 2) {
            // Check whether the field starts with a quote, a space or a tab. One comparison covers all three, because a
            // space and a tab have lower ASCII codes than a quote.
            boolean mayBeQuotedOrPadded = from < end && bytes[from] <= QUOTE;
            int to = mayBeQuotedOrPadded ? from : nextSeparator(from, slot < startSlot);
            if (mayBeQuotedOrPadded || (from < to && bytes[to - 1] <= QUOTE)) {
                to = locateQuotedOrPaddedField(from, slot);
            } else {
                bounds[slot] = from;
                bounds[slot + 1] = to;
            }
            from = to + 1;
        }
        afterLastColumn = from;
    }

    /** Returns the index in {@link #bounds} of the start of a column's field. The end is at the next index. */
    private static int slot(int column) {
        return 2 * (column + 1);
    }

    private int nextSeparator(int from, boolean isShortField) {
        return isShortField
                ? ByteLanes.indexOfNear(bytes, from, end, separator)
                : ByteLanes.indexOf(bytes, from, end, separator);
    }

    /**
     * Stores the bounds of a field that may be padded or quoted, and returns the position of the separator after it.
     */
    private int locateQuotedOrPaddedField(int start, int slot) {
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
        int firstQuote = ByteLanes.indexOf(bytes, from + 1, end, QUOTE);
        int closing = firstQuote;
        while (closing + 1 < end && bytes[closing + 1] == QUOTE) {
            closing = ByteLanes.indexOf(bytes, closing + 2, end, QUOTE);
        }
        // The closing quote may be missing if this line is above the header, where the scanner does not check quotes.
        boolean isClosed = closing != end;
        boolean hasDoubledQuotes = closing != firstQuote;
        // If the field contains doubled quotes, store its position as a negative number. That tells text() to unescape
        // the field.
        bounds[slot] = isClosed && hasDoubledQuotes ? ~(from + 1) : from + 1;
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
        boolean hasDoubledQuotes = from < 0;
        // A field was quoted if the byte before its text is a quote. This also works for the first field, because the
        // byte before a record, such as a line break, is never a quote.
        return hasDoubledQuotes || (from > 0 && bytes[from - 1] == QUOTE);
    }

    /**
     * Removes the CSV quoting from a field, so that {@code "a ""b"""} becomes {@code a "b"}. The bytes are converted to
     * a string and back as Latin-1, which changes no byte. A later check can therefore still find invalid UTF-8.
     */
    private Span decode(int from, int to) {
        try (CSVParser parser = CSVParser.parse(new String(bytes, from, to - from, ISO_8859_1), DIALECT)) {
            return Span.of(parser.iterator().next().get(0).getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a fault if there is text after the last column. Extra empty fields, as in {@code a,b,,}, are allowed. */
    @Override
    public @Nullable BadRecord headerMismatch() {
        for (int column = columns.count(), from = afterLastColumn; from < end; column++) {
            CsvRow rest = new CsvRow(new Span(bytes, from, end), separator, SINGLE_COLUMN);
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
