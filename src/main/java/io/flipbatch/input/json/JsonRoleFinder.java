package io.flipbatch.input.json;

import static java.util.Objects.requireNonNullElse;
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
 * Looks for boards and puzzle settings in the parts of a JSON file that flipbatch would otherwise ignore. For example,
 * ignoring {@code "colours": 3} next to a list of levels would give wrong answers. {@link JsonDocument} uses this class
 * on the values outside the records, and {@link JsonMembers} uses it on the lists and nested objects inside a record.
 * This class is thread-safe.
 */
public final class JsonRoleFinder {
    /**
     * The most matches to keep of each kind, such as start boards or targets. An error message needs only a few
     * examples.
     */
    private static final int MOST_OF_A_ROLE = 8;

    private static final int LONGEST_NAME = 200;
    private static final Pattern SEVERAL_NUMBERS = Pattern.compile("\\d\\D+\\d");

    /**
     * A JSON value that seems to be a board or a puzzle setting, judging by its name or its content.
     *
     * @param role what the value seems to be, such as a start board or a number of colours
     * @param path the names and list indexes that lead to the value, such as {@code levels.0.board}
     * @param recordsPath for a start board, the {@code --records} path that would read the board. It is null for a
     *     member of the outermost object.
     * @param isInList whether the value is inside a list
     * @param isUnnamed whether the value looks like a board but does not have a name such as "board"
     * @param text the value's text, which is empty for a list or an object
     * @param from the offset of the value's first byte
     * @param to the offset after the value's last byte. Both offsets are valid only if the parser reads bytes and the
     *     value is not an object.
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
    private final BoardEncoding encoding;

    JsonRoleFinder(ReadOptions options) {
        encoding = options.boardEncoding();
        for (Role role : Role.values()) {
            if (role.changesRules() || role == Role.START) {
                for (String header : Columns.headers(role, options.columns())) {
                    roles.putIfAbsent(Columns.comparisonKeyOfLastPart(header), role);
                }
            }
        }
    }

    /**
     * Searches the parser's current JSON value for boards and for settings such as {@code "colours": 3}. Returns the
     * first few of each kind, and leaves the parser at the end of the value.
     */
    List<Match> findIn(JsonParser parser) throws IOException {
        List<Match> found = new ArrayList<>();
        int depth = enclosingContext(parser).getNestingDepth();
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            if (token != JsonToken.FIELD_NAME && !token.isStructEnd()) {
                visitValue(parser, isInList(enclosingContext(parser), depth), found);
            }
            if (parser.getParsingContext().getNestingDepth() == depth) {
                return found;
            }
        }
    }

    /**
     * Adds the parser's current value to {@code found} if it seems to be a board or a setting. If flipbatch knows the
     * value's name, the content must suit the name: {@code "board": "11/10"} is added, but {@code "board": "wooden"} is
     * not. A value with an unknown name, or with no name, is added as a start board if it looks like a board.
     */
    private void visitValue(JsonParser parser, boolean isInList, List<Match> found) throws IOException {
        JsonStreamContext enclosing = enclosingContext(parser);
        Role named =
                enclosing.inArray() ? null : roles.get(Columns.comparisonKeyOfLastPart(enclosing.getCurrentName()));
        Role role = requireNonNullElse(named, Role.START);
        boolean isMatch = named == null ? isBareBoard(parser, enclosing) : fitsRole(parser, named, isInList);
        if (!isMatch || !hasRoom(found, role, isInList)) {
            return;
        }
        // Find the list that holds the records, so that an error message can suggest it for --records. A board without
        // a name is directly in the list: ["11/10"]. A named board is one level deeper: [{"board": "11/10"}].
        JsonStreamContext records = named == null ? enclosing : enclosing.getParent();
        String recordsPath = records.inRoot() ? null : path(records.getParent(), false);
        String path = path(enclosing, true);
        String text = parser.currentToken().isScalarValue() ? shortened(parser.getText()) : "";
        int from = (int) parser.currentTokenLocation().getByteOffset();
        if (parser.hasToken(JsonToken.START_ARRAY) && enclosing.inObject()) {
            parser.skipChildren();
        }
        int to = (int) parser.currentLocation().getByteOffset();
        found.add(new Match(role, path, recordsPath, isInList, named == null, text, from, to));
    }

    /**
     * Returns whether {@code found} has fewer than eight values of this kind, such as eight "colours" fields. Values
     * inside lists are counted separately. So even after 100 levels that each have a "colours" field, we still keep a
     * top-level "colours" field.
     */
    private static boolean hasRoom(List<Match> found, Role role, boolean isInList) {
        Stream<Match> alike = found.stream().filter(match -> match.role == role && match.isInList == isInList);
        return alike.count() < MOST_OF_A_ROLE;
    }

    /**
     * Returns whether the parser's current value really is what its name suggests. For example, "target" usually means
     * the target board, but in a list of graph edges it means a node. So inside a list, a "target" counts only if its
     * value looks like a board.
     */
    private boolean fitsRole(JsonParser parser, Role role, boolean isInList) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_NULL || (token == JsonToken.VALUE_STRING && parser.getTextLength() == 0)) {
            return false;
        }
        return switch (role) {
            case PUZZLE -> !isInList;
            case TARGET -> !isInList || isCells(parser);
            case COLOURS -> enclosingContext(parser).getParent().inRoot() || startsWithDigit(parser);
            case WINDOW -> startsWithDigit(parser);
            // A single number, as in "switches": 9, only counts the switches and does not define them.
            case WIRING, EDGES ->
                token == JsonToken.START_OBJECT ? !isInList : token == JsonToken.START_ARRAY || isListOfNumbers(parser);
            default -> isCells(parser);
        };
    }

    private static boolean startsWithDigit(JsonParser parser) throws IOException {
        return parser.currentToken().isScalarValue()
                && Character.isDigit(parser.getText().charAt(0));
    }

    /** Returns whether a string holds several numbers, as {@code "(0,1) (1,2)"} does. */
    private static boolean isListOfNumbers(JsonParser parser) throws IOException {
        return parser.hasToken(JsonToken.VALUE_STRING)
                && SEVERAL_NUMBERS.matcher(shortened(parser.getText())).find();
    }

    /** Returns whether a nested JSON value looks like a board from its content alone, as {@code "11/10"} does. */
    private boolean isBareBoard(JsonParser parser, JsonStreamContext enclosing) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return parser.hasToken(JsonToken.START_ARRAY)
                    && enclosing.inArray()
                    && enclosing.getParent().inArray();
        }
        return !enclosing.getParent().inRoot()
                && shortened(parser.getText()).contains("/")
                && isCells(parser)
                && hasEqualRows(parser.getText());
    }

    /** Returns whether all rows have the same length. That is true of a board, but not of the date "2010/10/01". */
    private static boolean hasEqualRows(String text) {
        return Stream.of(text.split("/")).map(String::length).distinct().count() == 1;
    }

    /** Returns whether the parser's current value could be the cells of a board. */
    private boolean isCells(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return parser.hasToken(JsonToken.START_ARRAY)
                    || (parser.currentToken().isNumeric() && !encoding.packing().isNone());
        }
        Span text = Span.of(shortened(parser.getText()));
        return Puzzles.ALL.stream().anyMatch(puzzle -> encoding.resembles(puzzle, text));
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_NAME));
    }

    /**
     * Returns whether {@code container} or one of its ancestors is a JSON list. The search goes no further out than the
     * ancestor at nesting depth {@code minDepth}.
     */
    private static boolean isInList(JsonStreamContext container, int minDepth) {
        return container.inArray()
                || (container.getNestingDepth() > minDepth && isInList(container.getParent(), minDepth));
    }

    /** Returns the list, object or document root that directly contains the parser's current value. */
    static JsonStreamContext enclosingContext(JsonParser parser) {
        JsonStreamContext current = parser.getParsingContext();
        return parser.currentToken().isStructStart() ? current.getParent() : current;
    }

    /**
     * Returns the path of the current value in {@code enclosing}, such as {@code levels.0.board}, or {@code
     * levels.board} without indexes. A top-level value has an empty path.
     */
    public static String path(JsonStreamContext enclosing, boolean withIndexes) {
        Deque<String> steps = new ArrayDeque<>();
        for (JsonStreamContext level = enclosing; !level.inRoot(); level = level.getParent()) {
            if (level.inObject()) {
                steps.addFirst(shortened(level.getCurrentName()));
            } else if (withIndexes) {
                steps.addFirst(Integer.toString(level.getCurrentIndex()));
            }
        }
        return String.join(".", steps);
    }

    /** Returns the paths as a quoted list for an error message. An empty path is shown as a dot. */
    static String listForMessage(Collection<String> paths) {
        return paths.stream()
                .map(path -> "'" + SafeText.text(path.isEmpty() ? "." : path) + "'")
                .collect(joining(", "));
    }
}
