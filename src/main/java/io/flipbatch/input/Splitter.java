package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flipbatch.bits.Lanes;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * Walks the cells of one table record, without the spaces round them. A cell that stands in the record as it is,
 * quoted or not, is handed out in place; Commons CSV decodes those that hold escapes.
 */
final class Splitter {
    /** The dialect that is read, but for its separator. */
    static final CSVFormat DIALECT =
            CSVFormat.RFC4180.builder().setIgnoreSurroundingSpaces(true).get();

    private static final byte QUOTE = '"';

    private final byte[] bytes;
    private final int end;
    private final char separator;
    private int position;

    Splitter(Span record, char separator) {
        bytes = record.bytes();
        position = record.from();
        end = record.to();
        this.separator = separator;
    }

    static boolean isPadding(int b) {
        return b <= ' ' && (b == ' ' || b == '\t');
    }

    boolean hasNext() {
        return position <= end;
    }

    Span next() {
        int from = position;
        while (from < end && isPadding(bytes[from]) && bytes[from] != separator) {
            from++;
        }
        if (from < end && bytes[from] == QUOTE) {
            return quoted(from);
        }
        int to = Lanes.indexOf(bytes, from, end, separator);
        position = to + 1;
        while (to > from && isPadding(bytes[to - 1])) {
            to--;
        }
        return new Span(bytes, from, to);
    }

    private Span quoted(int opening) {
        int first = Lanes.indexOf(bytes, opening + 1, end, QUOTE);
        int closing = first;
        while (closing + 1 < end && bytes[closing + 1] == QUOTE) {
            closing = Lanes.indexOf(bytes, closing + 2, end, QUOTE);
        }
        position = Lanes.indexOf(bytes, closing, end, separator) + 1;
        // Only a broken record lacks the closing quote, and of that a rough reading will do.
        return closing == first || closing == end
                ? new Span(bytes, opening + 1, closing)
                : decode(opening, closing + 1);
    }

    /** Latin-1 maps bytes to characters one for one, so bytes that are not UTF-8 come through to be found later. */
    private Span decode(int from, int to) {
        try (CSVParser parser = CSVParser.parse(new String(bytes, from, to - from, ISO_8859_1), DIALECT)) {
            return Span.of(parser.iterator().next().get(0).getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
