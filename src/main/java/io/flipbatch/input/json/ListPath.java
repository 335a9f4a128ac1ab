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
 * A column's name that reaches into a JSON list, such as {@code choices.0.text}. A number picks an item, and one below
 * 0 counts from the end. Unlike an object's members, items become columns only when asked for: most are a board's
 * cells.
 */
record ListPath(String name, List<String> steps) {
    private static final Pattern INDEX = Pattern.compile("-?\\d{1,9}");

    /** Those of the names that have a number after a dot. */
    static List<ListPath> among(Stream<String> names) {
        return names.distinct()
                .map(name -> new ListPath(name, List.of(name.split("\\.", -1))))
                .filter(path -> path.steps.stream().skip(1).anyMatch(INDEX.asMatchPredicate()))
                .toList();
    }

    /** The name of the list that a column's name first reaches into, or else that name itself. */
    static String outermostList(String name) {
        return name.replaceFirst("\\.-?\\d+(\\..*)?$", "");
    }

    /** The value at this path in a record of standard JSON, or null if there is none. */
    @Nullable
    Span in(Span record) throws IOException {
        Span value = record;
        for (int i = 0; value != null && i < steps.size(); i++) {
            value = part(value, steps.get(i));
        }
        return value;
    }

    private static @Nullable Span part(Span whole, String step) throws IOException {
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

    /** As among columns, a name that is spelt the same wins over one that is only alike. */
    private static @Nullable Span member(JsonParser parser, Span object, String name) throws IOException {
        Span alike = null;
        for (String own = parser.nextFieldName(); own != null; own = parser.nextFieldName()) {
            parser.nextToken();
            Span value = value(parser, object);
            if (own.equals(name)) {
                return value;
            }
            alike = alike == null && Columns.key(own).equals(Columns.key(name)) ? value : alike;
        }
        return alike;
    }

    private static Span value(JsonParser parser, Span text) throws IOException {
        int start = (int) parser.currentTokenLocation().getByteOffset();
        parser.skipChildren().finishToken();
        return text.slice(start, (int) parser.currentLocation().getByteOffset());
    }
}
