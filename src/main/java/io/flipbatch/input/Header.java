package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVParser;

/** A table's header: a line that names a start column, with the separator that makes it do so. */
record Header(Span line, char separator, List<String> names) {
    static final String SEPARATORS = ",;\t";
    private static final int LONGEST = 1 << 20;
    private static final int LONGEST_NAME = 1000;

    /** Reads a line as a header. Where several separators would do, the one that finds the most roles wins. */
    static Optional<Header> parse(Span line, Map<Role, String> chosen) {
        if (line.length() > LONGEST) {
            return Optional.empty();
        }
        String text = line.toString();
        Span kept = line.copy();
        Header best = null;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            Header header = new Header(kept, SEPARATORS.charAt(i), split(text, SEPARATORS.charAt(i)));
            if (header.names(Role.START, chosen) && (best == null || header.roles(chosen) > best.roles(chosen))) {
                best = header;
            }
        }
        return Optional.ofNullable(best);
    }

    private static List<String> split(String text, char separator) {
        // The first lines of a line file can be long, and would be parsed once for each separator.
        if (text.indexOf(separator) < 0 && text.strip().length() > LONGEST_NAME) {
            return List.of();
        }
        try (CSVParser parser = CSVParser.parse(
                text, Splitter.DIALECT.builder().setDelimiter(separator).get())) {
            return parser.iterator().next().toList();
        } catch (IOException | UncheckedIOException brokenQuoting) {
            return List.of();
        }
    }

    private boolean names(Role role, Map<Role, String> chosen) {
        List<String> headers = Columns.headers(role, chosen);
        return names.stream().anyMatch(name -> name.length() <= LONGEST_NAME && headers.contains(Columns.key(name)));
    }

    private long roles(Map<Role, String> chosen) {
        return Arrays.stream(Role.values()).filter(role -> names(role, chosen)).count();
    }
}
