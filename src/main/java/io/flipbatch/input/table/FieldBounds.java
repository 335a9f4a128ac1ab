package io.flipbatch.input.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flipbatch.bits.Lanes;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields of a table's records, without the spaces round them. A field that stands in its record as it is,
 * quoted or not, is handed out in place; Commons CSV decodes those that hold escapes.
 */
record FieldBounds(char separator, int columns) {
    /** The dialect that is read, but for its separator. */
    static final CSVFormat DIALECT =
            CSVFormat.RFC4180.builder().setIgnoreSurroundingSpaces(true).get();

    private static final byte QUOTE = '"';

    static boolean isPadding(int b) {
        return b <= ' ' && (b == ' ' || b == '\t');
    }

    /**
     * The start and end of each column's field, and last the start of whatever follows them. The start of a field with
     * escapes is complemented. A field that the record lacks has zeros, and so has the first pair, which is column -1.
     */
    int[] bounds(Span record) {
        byte[] bytes = record.bytes();
        int end = record.to();
        int[] bounds = new int[slot(columns) + 1];
        int from = record.from();
        for (int slot = slot(0); slot < slot(columns) && from <= end; slot += 2) {
            // Quotes and padding sort below every symbol.
            boolean startsWrapped = from < end && bytes[from] <= QUOTE;
            int to = startsWrapped ? from : Lanes.indexOf(bytes, from, end, separator);
            if (startsWrapped || (from < to && bytes[to - 1] <= QUOTE)) {
                to = boundWrappedField(bytes, from, end, bounds, slot);
            } else {
                bounds[slot] = from;
                bounds[slot + 1] = to;
            }
            from = to + 1;
        }
        bounds[slot(columns)] = from;
        return bounds;
    }

    private static int slot(int column) {
        return 2 * (column + 1);
    }

    /** Bounds a field that may be padded or quoted, and returns where its separator really is. */
    private int boundWrappedField(byte[] bytes, int start, int end, int[] bounds, int slot) {
        int from = start;
        while (from < end && bytes[from] != separator && isPadding(bytes[from])) {
            from++;
        }
        if (from == end || bytes[from] != QUOTE) {
            int next = Lanes.indexOf(bytes, from, end, separator);
            int to = next;
            while (to > from && isPadding(bytes[to - 1])) {
                to--;
            }
            bounds[slot] = from;
            bounds[slot + 1] = to;
            return next;
        }
        int first = Lanes.indexOf(bytes, from + 1, end, QUOTE);
        int closing = first;
        while (closing + 1 < end && bytes[closing + 1] == QUOTE) {
            closing = Lanes.indexOf(bytes, closing + 2, end, QUOTE);
        }
        // Only a line above the header can lack its closing quote, and of that a rough reading will do.
        bounds[slot] = closing == first || closing == end ? from + 1 : ~(from + 1);
        bounds[slot + 1] = closing;
        return Lanes.indexOf(bytes, closing, end, separator);
    }

    /** The field in {@code column}, which is empty if that is -1. */
    static Span field(Span record, int[] bounds, int column) {
        int from = bounds[slot(column)];
        int to = bounds[slot(column) + 1];
        return from == to
                ? Span.EMPTY
                : from >= 0 ? new Span(record.bytes(), from, to) : decode(record.bytes(), ~from - 1, to + 1);
    }

    /** What follows the last column, or null if the record ends there. */
    static @Nullable Span rest(Span record, int[] bounds) {
        int from = bounds[bounds.length - 1];
        return from < record.to() ? new Span(record.bytes(), from, record.to()) : null;
    }

    /** Latin-1 maps bytes to characters one for one, so bytes that are not UTF-8 come through to be found later. */
    private static Span decode(byte[] bytes, int from, int to) {
        try (CSVParser parser = CSVParser.parse(new String(bytes, from, to - from, ISO_8859_1), DIALECT)) {
            return Span.of(parser.iterator().next().get(0).getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
