package io.flipbatch.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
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

/**
 * Splits one JSON record into its names and values, for {@link JsonRecordParser}. The members of a nested object are
 * listed directly after that object, under names such as {@code state.board}.
 */
final class JsonMembers {
    static final int MOST_MEMBERS = 10_000;
    static final int MOST_NAME_CHARS = 1 << 20;

    final List<String> names = new ArrayList<>();
    final List<Span> values = new ArrayList<>();
    /** The names of the values inside nested objects or lists, such as {@code state.board}. */
    final List<String> nested = new ArrayList<>();

    private final Span record;
    private int nameChars;
    /** This is true if the record has an object inside a list, or inside another nested object. */
    private boolean hasDeepObjects;

    /** Creates an empty list of members for a record. The caller must supply each member with {@link #add}. */
    JsonMembers(Span record) {
        this.record = record;
    }

    /**
     * Returns the members of a record, or null if the text has only white space and comments. JSON with comments or
     * trailing commas is first rewritten as standard JSON, which is slower but rare.
     *
     * @param bareBoardColumn the column name for a record that is only a board, such as {@code "11/10"}, or null if
     *     every record must be an object
     */
    static @Nullable JsonMembers parse(Span record, @Nullable String bareBoardColumn) throws IOException, BadRecord {
        try {
            return record.strip().isEmpty() ? null : parseStandard(record, bareBoardColumn);
        } catch (JsonProcessingException notStandard) {
            List<Span> values = JsonSyntax.standardValues(JsonLines.withoutComma(record), 2);
            if (values.size() > 1) {
                throw notStandard;
            }
            return values.isEmpty() ? null : parseStandard(values.get(0), bareBoardColumn);
        }
    }

    private static JsonMembers parseStandard(Span record, @Nullable String bareBoardColumn)
            throws IOException, BadRecord {
        JsonMembers members = new JsonMembers(record);
        try (JsonParser parser = JsonSyntax.parser(record)) {
            JsonToken first = parser.nextToken();
            if (first == JsonToken.START_OBJECT) {
                members.addMembers(parser, "");
            } else if (first == null || first.isBoolean() || first == JsonToken.VALUE_NULL) {
                throw JsonSyntax.broken("the record is not a JSON object");
            } else if (bareBoardColumn == null) {
                throw JsonSyntax.broken("the record is not a JSON object; if each item of the outer list is a board,"
                        + " use --records ., and if each line is a board, use --format lines");
            } else {
                parser.skipChildren().finishToken();
                members.add(bareBoardColumn, record.strip(), false);
            }
            if (parser.nextToken() != null) {
                throw JsonSyntax.broken("more follows the record; put each record on a separate line");
            }
        }
        return members;
    }

    private void addMembers(JsonParser parser, String prefix) throws IOException, BadRecord {
        for (String memberName = parser.nextFieldName(); memberName != null; memberName = parser.nextFieldName()) {
            String name = prefix.isEmpty() ? memberName : prefix + memberName;
            int column = names.size();
            add(name, Span.EMPTY, !prefix.isEmpty());
            JsonToken token = parser.nextToken();
            int start = (int) parser.currentTokenLocation().getByteOffset();
            if (token == JsonToken.START_OBJECT) {
                hasDeepObjects |= !prefix.isEmpty();
                addMembers(parser, name + ".");
            } else {
                parser.skipChildren().finishToken();
            }
            Span value = record.slice(start, (int) parser.currentLocation().getByteOffset());
            hasDeepObjects |= token == JsonToken.START_ARRAY && value.contains('{');
            values.set(column, value);
        }
    }

    /** Adds a name and its JSON value. {@code isNested} is false for a direct member of the record. */
    void add(String name, Span value, boolean isNested) throws BadRecord {
        nameChars += name.length();
        if (names.size() == MOST_MEMBERS || nameChars > MOST_NAME_CHARS) {
            String reason = "the record has more than the limit of " + Phrases.number(MOST_MEMBERS)
                    + " fields, or 1 MiB of names";
            throw new BadRecord(FaultCode.OUT_OF_RANGE, null, reason);
        }
        names.add(name);
        values.add(value);
        if (isNested) {
            nested.add(name);
        }
    }

    /**
     * Sets the id of a record that is stored under a key, such as "a" in <code>{"a": {...}}</code>. If the record also
     * has an {@code id} member, that member is renamed to {@code input_id}.
     */
    void addKey(String key) throws BadRecord {
        String id = Role.ID.toString();
        names.replaceAll(name -> Columns.comparisonKey(name).equals(id) ? "input_" + name : name);
        add(id, Span.of('"' + new String(JsonStringEncoder.getInstance().quoteAsString(key)) + '"'), false);
    }

    /**
     * Searches the record's lists and deeply nested objects for boards and puzzle settings that would otherwise be
     * overlooked. A setting inside a list, as in <code>"rules": [{"colours": 3}]</code>, is added as a column. A later
     * check can then report that the setting is not being used.
     *
     * @param always whether to search even a record that has no deeply nested objects
     * @return the start boards that were found
     */
    List<Match> searchNestedValues(JsonRoleFinder roleFinder, boolean always) throws IOException, BadRecord {
        if (!hasDeepObjects && !always) {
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
                        add(match.path(), record.slice(match.from(), match.to()), true);
                    }
                }
            }
        }
        return starts;
    }

    /** Adds a column for each path, such as {@code choices.0.text}, at which this record has a value. */
    void addListItems(List<ListPath> paths) throws IOException, BadRecord {
        for (ListPath path : paths) {
            Span value = names.contains(path.name()) ? null : path.valueIn(record);
            if (value != null) {
                add(path.name(), value, true);
            }
        }
    }
}
