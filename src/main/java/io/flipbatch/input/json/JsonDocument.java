package io.flipbatch.input.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Entry;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.catalog.Puzzles;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records in a JSON document of any length: the items of an array, which may be a member of an object. It
 * only checks their syntax and copies them out, so that the solvers' threads can do the rest.
 */
final class JsonDocument {
    private static final int MOST_MEMBERS_NAMED = 100;

    private final RecordedInput input;
    private final JsonParser parser;
    private final ReadOptions options;
    private final boolean objectsAreRecords;
    private final Set<String> otherMembers = new LinkedHashSet<>();
    private @Nullable String arrayName;
    private boolean sawEmptyArray;
    private boolean skippedAnyStructure;

    /** With {@code objectsAreRecords}, an object at the top is a record itself, and does not hold them. */
    JsonDocument(InputStream text, ReadOptions options, boolean objectsAreRecords, int recordBytes) throws BadInput {
        input = new RecordedInput(text, recordBytes);
        this.options = options;
        this.objectsAreRecords = objectsAreRecords;
        try {
            parser = JsonSyntax.FACTORY.createParser(input);
        } catch (IOException e) {
            throw new BadInput("cannot be read", e);
        }
    }

    /** The next record, or null at the end. */
    @Nullable
    RawRecord next() throws BadInput {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (startsRecord(token)) {
                    return take();
                }
            }
            return null;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Whether the parser is at a record. It is left there, or else at the end of whatever is none. */
    private boolean startsRecord(JsonToken token) throws IOException {
        if (token == JsonToken.FIELD_NAME) {
            return startsArrayOfObjects(parser.currentName());
        }
        if (token == JsonToken.END_OBJECT) {
            endWrapper();
        }
        if (token.isStructEnd()) {
            return false;
        }
        JsonStreamContext around =
                token.isStructStart() ? parser.getParsingContext().getParent() : parser.getParsingContext();
        if (around.inRoot() && token.isScalarValue()) {
            throw new BadInput(
                    "line " + parser.currentTokenLocation().getLineNr() + " holds a bare value, and no JSON object");
        }
        return around.inArray() || (token == JsonToken.START_OBJECT && objectsAreRecords);
    }

    private boolean startsArrayOfObjects(String name) throws IOException {
        JsonToken value = parser.nextToken();
        if (value == JsonToken.START_ARRAY) {
            JsonToken item = parser.nextToken();
            if (item == JsonToken.START_OBJECT) {
                if (arrayName != null) {
                    throw new BadInput("both " + Visible.quote(arrayName) + " and " + Visible.quote(name)
                            + " are arrays of objects; put each in a file of its own");
                }
                arrayName = name;
                return true;
            }
            sawEmptyArray |= item == JsonToken.END_ARRAY;
            skippedAnyStructure |= item != JsonToken.END_ARRAY;
            while (item != JsonToken.END_ARRAY) {
                item = parser.skipChildren().nextToken();
            }
        }
        skippedAnyStructure |= value == JsonToken.START_OBJECT;
        if (value != JsonToken.VALUE_NULL) {
            checkIgnorable(name, value);
        }
        parser.skipChildren();
        return false;
    }

    /** A puzzle, a target or colours beside the array are meant for all its records, and would change their answers. */
    private void checkIgnorable(String name, JsonToken value) throws IOException {
        for (Role role : List.of(Role.PUZZLE, Role.TARGET, Role.COLOURS)) {
            if (!options.columns().containsKey(role)
                    && Columns.isHeader(name, role, options.columns())
                    && !changesNothing(role, value)) {
                throw new BadInput(Visible.quote(name) + " stands beside the records, where it is not read; move it"
                        + " into each, name the variant with --puzzle, or ignore it with --column " + role + "=");
            }
        }
        if (otherMembers.size() < MOST_MEMBERS_NAMED) {
            otherMembers.add(Span.of(name).head(Entry.Rejected.TEXT_LENGTH));
        }
    }

    private boolean changesNothing(Role role, JsonToken value) throws IOException {
        Puzzle given = options.choice() == null ? null : options.choice().puzzle();
        String text = value.isScalarValue() ? parser.getText() : "";
        if (role == Role.COLOURS) {
            return given != null && text.equals(Integer.toString(given.symbols().length()));
        }
        try {
            return role == Role.PUZZLE && Puzzles.named(text).equals(given);
        } catch (BadRecord noPuzzle) {
            return !text.contains("+");
        }
    }

    private void endWrapper() throws BadInput {
        // An empty array is an empty pack only if no other member could have held the records.
        if (arrayName == null && (!sawEmptyArray || skippedAnyStructure)) {
            throw new BadInput("the JSON object has no array of objects, and no start of its own; write an object for"
                    + " each record (in pandas, orient='records'), or name the start with --column start=NAME");
        }
        arrayName = null;
    }

    private RawRecord take() throws IOException {
        JsonLocation start = parser.currentTokenLocation();
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            parser.skipChildren();
            BadRecord fault = new BadRecord(Cause.BROKEN_JSON, null, "the record is not a JSON object");
            return new RawRecord(start.getLineNr(), Span.EMPTY, fault);
        }
        input.recordFrom(start.getByteOffset());
        parser.skipChildren();
        return input.recordTo(parser.currentLocation().getByteOffset(), start.getLineNr());
    }

    /** The members beside the array of records. */
    List<String> otherMembers() {
        return List.copyOf(otherMembers);
    }

    private BadInput failure(IOException e) {
        if (e instanceof JsonProcessingException fault) {
            JsonLocation at = Objects.requireNonNullElseGet(fault.getLocation(), parser::currentLocation);
            return new BadInput("the JSON is broken on line " + Words.number(at.getLineNr()) + ", at byte "
                    + Words.number(at.getColumnNr()) + ": " + JsonSyntax.describe(fault));
        }
        return BadInput.unreadable(e);
    }
}
