package io.flipbatch.input.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.json.JsonRoleFinder.Match;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records in a JSON document of any length. It only checks their syntax and copies them out, so that the
 * solvers' threads can do the rest. Whatever stands beside them is searched, so that nothing in it is lost unsaid.
 */
final class JsonDocument {
    private static final int MOST_MEMBERS_NAMED = 100;
    private static final int MOST_PLACES_NAMED = 8;

    private final CapturingReader input;
    private final JsonParser parser;
    private final ReadOptions options;
    private final JsonRoleFinder roleFinder;
    private final PackSettings settings;
    private final boolean objectsAreRecords;
    /** The path that the user gave, which is empty for the whole document. */
    private final @Nullable String wanted;

    private final Set<String> otherMembers = new LinkedHashSet<>();
    /** The paths in this document at which there seem to be records, read or not. */
    private final Set<String> places = new LinkedHashSet<>();

    private boolean isAmongRecords;
    private boolean foundRecords;
    private boolean sawEmptyList;
    private boolean sawOtherStructure;

    /** With {@code objectsAreRecords}, an object at the top is a record itself, and does not hold them. */
    JsonDocument(InputStream text, ReadOptions options, boolean objectsAreRecords, int recordBytes) {
        input = new CapturingReader(text, recordBytes);
        parser = JsonSyntax.documentParser(input);
        roleFinder = new JsonRoleFinder(options);
        settings = new PackSettings(options);
        this.options = options;
        this.objectsAreRecords = objectsAreRecords;
        wanted = options.records() == null ? null : options.records().replaceFirst("^\\.", "");
    }

    /** The next record, or null at the end. */
    @Nullable
    JsonItem next() throws BadInput {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isStructEnd()) {
                    leave();
                } else if (token != JsonToken.FIELD_NAME && (isAmongRecords || enter(token))) {
                    return take();
                }
            }
            return null;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Whether a value outside the known records is one. If not, the parser goes on inside it, or after it. */
    private boolean enter(JsonToken token) throws IOException {
        JsonStreamContext around = JsonRoleFinder.around(parser);
        if (around.inRoot() && token.isScalarValue()) {
            throw new BadInput(
                    "line " + parser.currentTokenLocation().getLineNr() + " holds a bare value, and no JSON object");
        }
        String path = JsonRoleFinder.path(around, false);
        if (wanted == null) {
            return enterUnguided(token, around, path);
        }
        if (token.isStructStart() && path.equals(wanted)) {
            startRecords(path);
        } else if (token.isScalarValue() || !(path.isEmpty() || wanted.startsWith(path + "."))) {
            skip(path);
        }
        return false;
    }

    /** Without a path, the records are at the top, or in a list of objects that is a member of the object there. */
    private boolean enterUnguided(JsonToken token, JsonStreamContext around, String path) throws IOException {
        boolean isObject = token == JsonToken.START_OBJECT;
        if (around.inRoot()) {
            if (!isObject) {
                startRecords(path);
            }
            return isObject && objectsAreRecords;
        }
        if (around.inObject() && token == JsonToken.START_ARRAY && !isRole(path)) {
            return false;
        }
        if (around.inArray() && around.getCurrentIndex() == 0 && isObject) {
            if (!foundRecords || places.contains(path)) {
                startRecords(path);
                return true;
            }
            note(path);
        }
        sawOtherStructure |= isObject || around.inArray();
        skip(path);
        return false;
    }

    private boolean isRole(String name) {
        return Stream.of(Role.values())
                .filter(role -> role == Role.START || (role.changesRules() && role != Role.PUZZLE))
                .anyMatch(role -> Columns.isHeader(name, role, options.columns()));
    }

    private void startRecords(String path) {
        isAmongRecords = true;
        foundRecords = true;
        note(path);
    }

    private void note(String place) {
        if (places.size() < MOST_PLACES_NAMED) {
            places.add(place);
        }
    }

    private void skip(String path) throws IOException {
        if (otherMembers.size() < MOST_MEMBERS_NAMED) {
            otherMembers.add(path);
        }
        List<Match> found = roleFinder.findIn(parser);
        found.stream()
                .filter(match -> match.role() == Role.START)
                .forEach(start -> note(requireNonNullElse(start.recordsPath(), start.path())));
        settings.refuseRulesAmong(found);
    }

    /** Ends a list or an object that is no record, and judges the document if it was the outermost. */
    private void leave() throws BadInput {
        isAmongRecords = false;
        if (!parser.getParsingContext().inRoot()) {
            sawEmptyList = true;
            return;
        }
        if (wanted == null && places.size() > 1) {
            throw new BadInput("there are records in more than one place: " + JsonRoleFinder.shown(places)
                    + "; name the one to read with --records PATH");
        }
        // An empty list is an empty pack only if no other member could have held the records.
        boolean isEmptyPack = wanted == null && sawEmptyList && !sawOtherStructure && places.isEmpty();
        if (!foundRecords && !isEmptyPack) {
            throw noRecords();
        }
        places.clear();
        foundRecords = false;
        sawEmptyList = false;
        sawOtherStructure = false;
    }

    private BadInput noRecords() {
        String hint = places.isEmpty() ? "" : " (" + JsonRoleFinder.shown(places) + "?)";
        return new BadInput(
                wanted != null
                        ? "--records names " + SafeText.quote(wanted) + ", where there is no array or object" + hint
                        : "the JSON object has no array of objects, and no start of its own; say where its records"
                                + " are with --records PATH" + hint + ", name its start with --column start=NAME"
                                + " (and --cells for a number), or"
                                + " write an object for each record (in pandas, orient='records')");
    }

    private JsonItem take() throws IOException {
        String key = JsonRoleFinder.around(parser).getCurrentName();
        JsonLocation start = parser.currentTokenLocation();
        if (parser.currentToken().isScalarValue() && !parser.hasToken(JsonToken.VALUE_STRING)) {
            // The parser has read past these already.
            return new JsonItem(new RawRecord(start.getLineNr(), Span.of(parser.getText()), null), key);
        }
        input.recordFrom(start.getCharOffset());
        parser.skipChildren().finishToken();
        return new JsonItem(input.recordTo(parser.currentLocation().getCharOffset(), start.getLineNr()), key);
    }

    /** The members beside the records. */
    List<String> otherMembers() {
        return List.copyOf(otherMembers);
    }

    private BadInput failure(IOException e) {
        if (e instanceof CharacterCodingException) {
            return new BadInput(JsonSyntax.UNDECODABLE);
        }
        if (e instanceof JsonProcessingException fault) {
            JsonLocation at = Objects.requireNonNullElseGet(fault.getLocation(), parser::currentLocation);
            return new BadInput("the JSON is broken on line " + Phrases.number(at.getLineNr()) + ", at column "
                    + Phrases.number(at.getColumnNr()) + ": " + JsonSyntax.describe(fault));
        }
        return BadInput.unreadable(e);
    }
}
