package io.flipbatch.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.json.JsonRoleFinder.Match;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names and values of one record. Those of a nested object follow it, under names such as {@code state.board}. */
final class JsonMembers {
    static final int MOST_MEMBERS = 10_000;
    static final int MOST_NAME_CHARS = 1 << 20;

    final List<String> names = new ArrayList<>();
    final List<Span> values = new ArrayList<>();
    final List<String> nested = new ArrayList<>();

    private final Span record;
    private int nameChars;
    private boolean isDeep;

    /**
     * Reads standard JSON.
     *
     * @param bareName the name to give a record that is a list, a string or a number, or null if it must be an object
     */
    JsonMembers(Span record, @Nullable String bareName) throws IOException, BadRecord {
        this.record = record;
        try (JsonParser parser = JsonSyntax.parser(record)) {
            JsonToken first = parser.nextToken();
            if (first == JsonToken.START_OBJECT) {
                addAll(parser, "");
            } else if (first != JsonToken.START_ARRAY
                    && first != JsonToken.VALUE_STRING
                    && (first == null || !first.isNumeric())) {
                throw new BadRecord(FaultCode.BROKEN_JSON, null, "the record is not a JSON object");
            } else if (bareName == null) {
                throw new BadRecord(
                        FaultCode.BROKEN_JSON,
                        null,
                        "the record is not a JSON object; if each item of the outer list is a board, use"
                                + " --records ., and if each line is one, --format lines");
            } else {
                parser.skipChildren().finishToken();
                add(bareName, record.strip());
            }
            if (parser.nextToken() != null) {
                throw new BadRecord(
                        FaultCode.BROKEN_JSON, null, "more follows the record; put each on a line of its own");
            }
        }
    }

    private void addAll(JsonParser parser, String prefix) throws IOException, BadRecord {
        for (String own = parser.nextFieldName(); own != null; own = parser.nextFieldName()) {
            String name = prefix.isEmpty() ? own : prefix + own;
            int column = add(name, Span.EMPTY);
            if (!prefix.isEmpty()) {
                nested.add(name);
            }
            JsonToken token = parser.nextToken();
            int start = (int) parser.currentTokenLocation().getByteOffset();
            if (token == JsonToken.START_OBJECT) {
                isDeep |= !prefix.isEmpty();
                addAll(parser, name + ".");
            } else {
                parser.skipChildren().finishToken();
            }
            Span value = record.slice(start, (int) parser.currentLocation().getByteOffset());
            isDeep |= token == JsonToken.START_ARRAY && value.contains('{');
            values.set(column, value);
        }
    }

    private int add(String name, Span value) throws BadRecord {
        nameChars += name.length();
        if (names.size() == MOST_MEMBERS || nameChars > MOST_NAME_CHARS) {
            String reason = "the record has more than the limit of " + Phrases.number(MOST_MEMBERS)
                    + " fields, or 1 MiB of names";
            throw new BadRecord(FaultCode.OUT_OF_RANGE, null, reason);
        }
        names.add(name);
        values.add(value);
        return names.size() - 1;
    }

    /** Makes the record's key its id. An id of its own is renamed, as a kept column would be. */
    void addKey(String key) throws BadRecord {
        String id = Role.ID.toString();
        names.replaceAll(name -> Columns.key(name).equals(id) ? "input_" + name : name);
        add(id, Span.of('"' + new String(JsonStringEncoder.getInstance().quoteAsString(key)) + '"'));
    }

    /**
     * Searches the objects that lie in lists or in other nested objects. Colours and targets in a list become columns,
     * so that they are judged as any other unused column is.
     *
     * @param always whether to search a record that has no such objects too
     * @return the starts that are found there
     */
    List<Match> searchDepths(JsonRoleFinder roleFinder, boolean always) throws IOException, BadRecord {
        if (!isDeep && !always) {
            return List.of();
        }
        List<Match> starts = new ArrayList<>();
        try (JsonParser parser = JsonSyntax.parser(record)) {
            parser.nextToken();
            while (parser.nextFieldName() != null) {
                parser.nextToken();
                for (Match match : roleFinder.findIn(parser)) {
                    if (match.role() == Role.START) {
                        starts.add(match);
                    } else if (match.isInList()) {
                        add(match.path(), record.slice(match.from(), match.to()));
                        nested.add(match.path());
                    }
                }
            }
        }
        return starts;
    }

    /** Adds a column for each of these paths that leads to a value. */
    void addItems(List<ListPath> paths) throws IOException, BadRecord {
        for (ListPath path : paths) {
            Span value = names.contains(path.name()) ? null : path.in(record);
            if (value != null) {
                add(path.name(), value);
                nested.add(path.name());
            }
        }
    }

    int nameChars() {
        return nameChars;
    }
}
