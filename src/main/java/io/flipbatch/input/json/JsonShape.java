package io.flipbatch.input.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.Columns;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The ways in which a JSON file can hold its records. {@link JsonReader} chooses the shape once, from the file's name
 * and its first lines.
 */
public enum JsonShape {
    /** JSON Lines: each line is a record, and a broken line does not affect the other lines. */
    LINES,

    /** The whole file is one record on one line. A file named {@code *.jsonl} counts as {@link #LINES} instead. */
    SINGLE_LINE,

    /**
     * The file is a series of objects that are each a record. An object may span several lines, as in the output of jq.
     */
    OBJECTS,

    /** The file is a document with the records inside it, such as {@code [...]} or {@code {"levels": [...]}}. */
    CONTAINER;

    private static final Pattern ARRAY_OF_OBJECTS = Pattern.compile("\\[\\s*(\\{|$)");

    /** Returns whether the file is read line by line. Otherwise one parser reads the whole file. */
    boolean isReadByLine() {
        return this == LINES || this == SINGLE_LINE;
    }

    /**
     * Returns whether an object that looks like one record might really be a game's file of levels. For example, in
     * {@code {"grid": "00/00", "levels": ["11/10"]}}, "grid" looks like the board to solve, but the user probably wants
     * the boards in "levels".
     */
    boolean mayBePack() {
        return this == SINGLE_LINE || this == OBJECTS;
    }

    /**
     * Returns the shape of a file.
     *
     * @param firstLines the first lines of the file that are not blank or comments
     * @param isNamedLines whether the file's name says that it is JSON Lines
     * @param startsWithRecord whether the file's first value is a record itself
     */
    static JsonShape of(
            List<RawRecord> firstLines, boolean isNamedLines, boolean startsWithRecord, ReadOptions options) {
        JsonShape document = startsWithRecord ? OBJECTS : CONTAINER;
        if (options.records() != null) {
            // With "--records .", the file may be JSON Lines, with one record on each line. Any other path, such as
            // "--records levels", means that the file is one JSON document with the records inside it.
            boolean hasLines = startsWithRecord && firstLines.size() > 1 && JsonLines.areObjects(firstLines);
            return options.records().equals(".") && (isNamedLines || hasLines) ? LINES : document;
        }
        if (firstLines.isEmpty()) {
            return isNamedLines ? LINES : document;
        }
        return ofLines(firstLines, isNamedLines, document);
    }

    /**
     * Returns the shape of a file, judging by its first lines.
     *
     * @param document the shape to return if the file cannot be read line by line
     */
    private static JsonShape ofLines(List<RawRecord> firstLines, boolean isNamedLines, JsonShape document) {
        Span firstLine = firstLines.get(0).text().strip();
        if (ARRAY_OF_OBJECTS.matcher(firstLine.head(100)).lookingAt()) {
            return CONTAINER;
        }
        if (firstLines.size() > 1 && JsonLines.areObjects(firstLines)) {
            return LINES;
        }
        if (isNamedLines) {
            // A file named .jsonl may still have objects that span several lines, because jq prints them that way by
            // default. The first line then ends with an opening bracket or a comma, and the file cannot be read line by
            // line.
            boolean isIndented = firstLines.size() > 1 && "{[,".indexOf(firstLine.at(firstLine.length() - 1)) >= 0;
            return isIndented ? document : LINES;
        }
        // A file may have all its objects on one line, as in {...}{...}. Do not treat that line as a single record,
        // because it may be longer than a record is allowed to be.
        boolean isSingleRecord = firstLines.size() == 1 && document == OBJECTS && !JsonLines.mayBeJoined(firstLine);
        return isSingleRecord ? SINGLE_LINE : document;
    }

    /** Returns whether the text begins with a record, which is an object such as <code>{"board": "11/10"}</code>. */
    public static boolean startsWithRecord(InputStream text, ReadOptions options) {
        String startPath = Columns.comparisonKey(options.columns().getOrDefault(Role.START, ""));
        try (JsonParser parser = JsonSyntax.documentParser(new InputStreamReader(text, UTF_8))) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                JsonToken value = parser.nextToken();
                // In {"grid": 5, "levels": [...]}, "grid" is a setting and not a board. So a number counts as a board
                // only if the user has said that boards are stored as numbers, as with --cells mask.
                boolean mayBeBoard =
                        value != JsonToken.START_OBJECT && (!value.isNumeric() || options.hasPackedBoards());
                boolean isStart = mayBeBoard && Columns.isHeader(name, Role.START, options.columns());
                boolean containsStart =
                        value.isStructStart() && startPath.startsWith(Columns.comparisonKey(name) + ".");
                if (isStart || containsStart) {
                    return true;
                }
                parser.skipChildren();
            }
            return false;
        } catch (IOException brokenOrCutShort) {
            return false;
        }
    }
}
