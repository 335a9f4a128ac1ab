package io.flipbatch.input.table;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recognises a header below the first, as where files were joined. Thread-safe. */
final class LaterHeaders {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[" + Header.SEPARATORS + "\"]+|  +");
    private static final int SEEN_OF_A_LINE = 4000;

    private final List<String> keys;
    private final Set<String> known = new HashSet<>();

    LaterHeaders(Columns columns, Map<Role, String> chosen) {
        keys = keys(columns.names().stream());
        known.addAll(keys);
        Arrays.stream(Role.values()).forEach(role -> known.addAll(keys(Columns.headers(role, chosen).stream())));
        known.remove("");
    }

    private static List<String> keys(Stream<String> names) {
        return names.map(Columns::key).toList();
    }

    /**
     * Whether a line that is no valid record repeats the header.
     *
     * @throws UncheckedIOException if it is another header, by which the records below it would have to be read
     */
    boolean repeats(ParsedRecord.Rejected line, Span text) {
        Fields fields = line.fields();
        boolean isSame = (line.fault().role() != null || line.fault().kind() == FaultCode.OUT_OF_RANGE)
                && IntStream.range(0, keys.size())
                        .allMatch(column -> key(fields.text(column)).equals(keys.get(column)));
        if (isSame) {
            return true;
        }
        long names = BETWEEN_NAMES
                .splitAsStream(text.head(SEEN_OF_A_LINE))
                .map(Columns::key)
                .distinct()
                .filter(known::contains)
                .count();
        // A record may well hold one such word, as its id or its puzzle, but not in place of its start.
        if (names > 1 || known.contains(key(fields.get(Role.START)))) {
            throw new BadInput("the header changes on line " + Phrases.number(line.line()) + ", to "
                            + SafeText.quote(text) + "; solve the parts as separate files")
                    .unchecked();
        }
        return false;
    }

    private static String key(Span field) {
        return Columns.key(field.head(SEEN_OF_A_LINE));
    }
}
