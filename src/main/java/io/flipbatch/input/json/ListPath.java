package io.flipbatch.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.Columns;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Represents a column name that points into a JSON list, such as {@code choices.0.text}. A number selects an item, and
 * a negative number counts from the end of the list.
 *
 * <p>{@link JsonRecordParser} turns a list item into a column only if the user names it, because most list items are
 * just the cells of a board.
 *
 * @param steps the parts of the name between its dots
 */
record ListPath(String name, List<String> steps) {
    private static final Pattern INDEX = Pattern.compile("-?\\d{1,9}");

    /** Returns a path for each name that contains a list index, such as {@code choices.0}. Other names are left out. */
    static List<ListPath> findAmong(Stream<String> names) {
        return names.distinct()
                .map(name -> new ListPath(name, List.of(name.split("\\.", -1))))
                .filter(path -> path.steps.stream().skip(1).anyMatch(INDEX.asMatchPredicate()))
                .toList();
    }

    /**
     * Returns the part of a column name before its first list index, such as {@code choices} for {@code
     * choices.0.text}. A name without an index is returned unchanged.
     */
    static String outermostList(String name) {
        return name.replaceFirst("\\.-?\\d+(\\..*)?$", "");
    }

    /** Returns the value at this path in a record, or null if there is none. The record must be standard JSON. */
    @Nullable
    Span valueIn(Span record) throws IOException {
        Span value = record;
        for (int i = 0; value != null && i < steps.size(); i++) {
            value = child(value, steps.get(i));
        }
        return value;
    }

    private static @Nullable Span child(Span whole, String step) throws IOException {
        try (JsonParser parser = JsonSyntax.parser(whole)) {
            JsonToken first = parser.nextToken();
            if (first == JsonToken.START_ARRAY && INDEX.matcher(step).matches()) {
                int index = Integer.parseInt(step);
                return item(parser, whole, index < 0 ? index + length(whole) : index);
            }
            return first == JsonToken.START_OBJECT ? member(parser, whole, step) : null;
        }
    }

    private static int length(Span list) throws IOException {
        try (JsonParser parser = JsonSyntax.parser(list)) {
            parser.nextToken();
            int count = 0;
            for (; parser.nextToken() != JsonToken.END_ARRAY; parser.skipChildren()) {
                count++;
            }
            return count;
        }
    }

    private static @Nullable Span item(JsonParser parser, Span list, int index) throws IOException {
        for (int at = 0; parser.nextToken() != JsonToken.END_ARRAY; at++) {
            if (at == index) {
                return value(parser, list);
            }
            parser.skipChildren();
        }
        return null;
    }

    /**
     * Returns the value of the member with this name, or null. An exact match is preferred. Otherwise letter case and
     * underscores are ignored, as they are for column names.
     */
    private static @Nullable Span member(JsonParser parser, Span object, String name) throws IOException {
        Span similar = null;
        for (String memberName = parser.nextFieldName(); memberName != null; memberName = parser.nextFieldName()) {
            parser.nextToken();
            Span value = value(parser, object);
            if (memberName.equals(name)) {
                return value;
            }
            if (similar == null && Columns.comparisonKey(memberName).equals(Columns.comparisonKey(name))) {
                similar = value;
            }
        }
        return similar;
    }

    private static Span value(JsonParser parser, Span text) throws IOException {
        int start = (int) parser.currentTokenLocation().getByteOffset();
        parser.skipChildren().finishToken();
        return text.slice(start, (int) parser.currentLocation().getByteOffset());
    }
}
