package io.flipbatch.input.table;

import io.flipbatch.input.Columns;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.puzzle.Role;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/** A table's header: a line that names a start column, with the separator that makes it do so. */
public record Header(RawRecord record, char separator, List<String> names) {
    public static final String SEPARATORS = ",;\t|";

    private static final int LONGEST_NAME = 1000;
    private static final int MOST_ALIGNED_COLUMNS = 1000;

    /**
     * The first header among a file's first records. One that starts like a comment gives way to a plain one. Where
     * the start comes from outside the file, a column for any role makes a header.
     */
    public static Optional<Header> find(List<RawRecord> first, Map<Role, String> chosen, boolean hasStart) {
        Header commented = null;
        for (RawRecord record : first) {
            Header header = record.fault() == null ? parse(record, chosen, hasStart) : null;
            boolean isComment = header != null && record.text().at(0) == '#';
            if (header != null && !isComment) {
                return Optional.of(header);
            } else if (commented == null) {
                commented = header;
            } else if (record.text().at(0) != '#') {
                break;
            }
        }
        return Optional.ofNullable(commented);
    }

    /** The header of a table that is aligned with spaces: the first line that has a start column among its words. */
    public static Optional<Header> findAligned(List<RawRecord> first, Map<Role, String> chosen) {
        for (RawRecord record : first) {
            List<String> names = AlignedSplitter.words(record.text(), MOST_ALIGNED_COLUMNS).stream()
                    .map(word -> word.head(LONGEST_NAME))
                    .toList();
            Columns columns = new Columns(names, chosen);
            if (columns.has(Role.START)) {
                return Optional.of(new Header(record, ' ', names));
            }
        }
        return Optional.empty();
    }

    private static long roles(Columns columns) {
        return Arrays.stream(Role.values()).filter(columns::has).count();
    }

    /** Where several separators would do, the one that finds the most roles wins. */
    private static @Nullable Header parse(RawRecord record, Map<Role, String> chosen, boolean hasStart) {
        String text = record.text().toString();
        Header best = null;
        long mostRoles = 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            List<String> names = split(text, separator);
            Columns columns = new Columns(names, chosen);
            long roles = roles(columns);
            if ((hasStart || columns.has(Role.START)) && roles > mostRoles) {
                best = new Header(record, separator, names);
                mostRoles = roles;
            }
        }
        return best;
    }

    private static List<String> split(String text, char separator) {
        // The first lines of a line file can be long, and would be parsed once for each separator.
        if (text.indexOf(separator) < 0 && text.strip().length() > LONGEST_NAME) {
            return List.of();
        }
        try (CSVParser parser = CSVParser.parse(
                text, CsvRow.DIALECT.builder().setDelimiter(separator).get())) {
            return parser.iterator().next().toList();
        } catch (IOException | UncheckedIOException brokenQuoting) {
            return List.of();
        }
    }
}
