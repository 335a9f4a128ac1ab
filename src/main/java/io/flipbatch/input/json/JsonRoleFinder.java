package io.flipbatch.input.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.Columns;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Searches JSON that is not read as a record for values that would change the results if they were read: more boards,
 * or rules such as a target or a wiring. {@link JsonDocument} searches what lies outside the records, and {@link
 * JsonMembers} searches the lists and nested objects inside a record. This class is thread-safe.
 */
public final class JsonRoleFinder {
    /** A few matches are enough for a message, and the limit keeps memory small for a value of any length. */
    private static final int MOST_OF_A_ROLE = 8;

    private static final int LONGEST_NAME = 200;
    private static final Pattern SEVERAL_NUMBERS = Pattern.compile("\\d\\D+\\d");

    /**
     * A value that seems to have a role, because of its name or because it looks like a board.
     *
     * @param path the names and list indexes that lead to the value, joined by dots
     * @param recordsPath for a start, the {@code --records} path that would read it. It is null for a member of the
     *     outermost object.
     * @param isInList whether the value is inside a list
     * @param isUnnamed whether the value only looks like a board, and has no name that says so
     * @param text the value's text, which is empty for a list or an object
     * @param from the offset of the value's first byte. It is valid only if the parser reads bytes, and the value is
     *     not an object.
     * @param to the offset after the value's last byte, on the same conditions
     */
    record Match(
            Role role,
            String path,
            @Nullable String recordsPath,
            boolean isInList,
            boolean isUnnamed,
            String text,
            int from,
            int to) {}

    private final Map<String, Role> roles = new HashMap<>();
    private final BoardEncoding spelling;

    JsonRoleFinder(ReadOptions options) {
        spelling = options.spelling();
        for (Role role : Role.values()) {
            if (role.changesRules() || role == Role.START) {
                for (String header : Columns.headers(role, options.columns())) {
                    roles.putIfAbsent(Columns.lastKey(header), role);
                }
            }
        }
    }

    /** Reads to the end of the parser's current value, and returns the first few matches of each role in it. */
    List<Match> findIn(JsonParser parser) throws IOException {
        List<Match> found = new ArrayList<>();
        int depth = around(parser).getNestingDepth();
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            Role role = token == JsonToken.FIELD_NAME || token.isStructEnd() ? null : role(parser, depth);
            if (role != null && hasRoom(found, role, isInList(around(parser), depth))) {
                found.add(take(role, parser, depth));
            }
            if (parser.getParsingContext().getNestingDepth() == depth) {
                return found;
            }
        }
    }

    /** Matches in lists are counted separately, so that a long list of records cannot hide a setting after it. */
    private static boolean hasRoom(List<Match> found, Role role, boolean isInList) {
        return found.stream()
                        .filter(match -> match.role == role && match.isInList == isInList)
                        .count()
                < MOST_OF_A_ROLE;
    }

    /** Returns the role of the parser's current value, or null if its name or its content does not fit any role. */
    private @Nullable Role role(JsonParser parser, int depth) throws IOException {
        JsonStreamContext around = around(parser);
        JsonToken token = parser.currentToken();
        Role role = around.inArray() ? null : roles.get(Columns.lastKey(around.getCurrentName()));
        if (role == null) {
            return isBareBoard(parser, around) ? Role.START : null;
        }
        if (token == JsonToken.VALUE_NULL || (token == JsonToken.VALUE_STRING && parser.getTextLength() == 0)) {
            return null;
        }
        // Inside lists, these names are common words: a graph's edges have a "target", and chat messages have a "type".
        boolean fits = switch (role) {
            case PUZZLE -> !isInList(around, depth);
            case TARGET -> !isInList(around, depth) || isCells(parser);
            case COLOURS -> around.getParent().inRoot() || startsWithDigit(parser);
            case WINDOW -> startsWithDigit(parser);
            // "switches": 9 is only a count of switches.
            case WIRING, EDGES ->
                token.isStructStart()
                        ? token == JsonToken.START_ARRAY || !isInList(around, depth)
                        : isListOfNumbers(parser);
            default -> isCells(parser);
        };
        return fits ? role : null;
    }

    private static boolean startsWithDigit(JsonParser parser) throws IOException {
        return parser.currentToken().isScalarValue()
                && Character.isDigit(parser.getText().charAt(0));
    }

    /** Returns whether a string holds several numbers, as {@code "(0,1) (1,2)"} does. */
    private static boolean isListOfNumbers(JsonParser parser) throws IOException {
        return parser.hasToken(JsonToken.VALUE_STRING)
                && SEVERAL_NUMBERS.matcher(head(parser.getText())).find();
    }

    /** Returns whether a value in a list or in a nested object looks like a board, though its name does not say so. */
    private boolean isBareBoard(JsonParser parser, JsonStreamContext around) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return parser.hasToken(JsonToken.START_ARRAY)
                    && around.inArray()
                    && around.getParent().inArray();
        }
        // Unlike a board's rows, the parts of a date differ in length.
        return !around.getParent().inRoot()
                && head(parser.getText()).contains("/")
                && isCells(parser)
                && Stream.of(parser.getText().split("/"))
                                .map(String::length)
                                .distinct()
                                .count()
                        == 1;
    }

    private boolean isCells(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return parser.hasToken(JsonToken.START_ARRAY)
                    || (parser.currentToken().isNumeric() && !spelling.packing().isNone());
        }
        Span text = Span.of(head(parser.getText()));
        return Puzzles.ALL.stream().anyMatch(puzzle -> spelling.resembles(puzzle, text));
    }

    private Match take(Role role, JsonParser parser, int depth) throws IOException {
        JsonStreamContext around = around(parser);
        boolean isUnnamed = around.inArray() || !roles.containsKey(Columns.lastKey(around.getCurrentName()));
        JsonStreamContext holder = isUnnamed ? around : around.getParent();
        String place = holder.inRoot() ? null : path(holder.getParent(), false);
        String path = path(around, true);
        String text = parser.currentToken().isScalarValue() ? head(parser.getText()) : "";
        int from = (int) parser.currentTokenLocation().getByteOffset();
        if (parser.hasToken(JsonToken.START_ARRAY) && around.inObject()) {
            parser.skipChildren();
        }
        int to = (int) parser.currentLocation().getByteOffset();
        return new Match(role, path, place, isInList(around, depth), isUnnamed, text, from, to);
    }

    private static String head(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_NAME));
    }

    private static boolean isInList(JsonStreamContext level, int depth) {
        return level.inArray() || (level.getNestingDepth() > depth && isInList(level.getParent(), depth));
    }

    /** The list, object or root that holds the value which the parser is at. */
    static JsonStreamContext around(JsonParser parser) {
        JsonStreamContext own = parser.getParsingContext();
        return parser.currentToken().isStructStart() ? own.getParent() : own;
    }

    /** The path of the current value in {@code around}. It is empty for a value at the top. */
    public static String path(JsonStreamContext around, boolean withIndexes) {
        Deque<String> steps = new ArrayDeque<>();
        for (JsonStreamContext level = around; !level.inRoot(); level = level.getParent()) {
            if (level.inObject()) {
                steps.addFirst(head(level.getCurrentName()));
            } else if (withIndexes) {
                steps.addFirst(Integer.toString(level.getCurrentIndex()));
            }
        }
        return String.join(".", steps);
    }

    /** Some paths of records, as a message lists them. */
    static String shown(Collection<String> places) {
        return places.stream()
                .map(place -> "'" + SafeText.text(place.isEmpty() ? "." : place) + "'")
                .collect(joining(", "));
    }
}
