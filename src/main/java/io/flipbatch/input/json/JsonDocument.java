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
 * Finds the records in a JSON document of any length, for {@link JsonReader}. This class only checks the syntax of each
 * record and copies its text, and leaves the parsing to the solver threads.
 *
 * <p>Values outside the records are searched too. If they hold more records, or a rule such as {@code "colours": 3},
 * the file fails, so that nothing is silently ignored.
 */
final class JsonDocument {
    /**
     * What the search for records has found so far in one JSON document, from the weakest finding to the strongest.
     * Only the strongest is kept. For example, {@code EMPTY_LIST} never replaces {@code RECORDS}.
     */
    private enum Finding {
        NOTHING,
        /** The search found an empty list, as in <code>{"levels": []}</code>, which is a valid file without records. */
        EMPTY_LIST,
        /**
         * The search skipped an object or a non-empty list, such as the object in <code>{"data": {...}}</code>. The
         * records may be in there, so the file must not be accepted as empty.
         */
        SKIPPED_STRUCTURE,
        RECORDS
    }

    private static final int MOST_MEMBERS_NAMED = 100;
    private static final int MOST_PATHS_NAMED = 8;

    private final CapturingReader input;
    private final JsonParser parser;
    private final ReadOptions options;
    private final JsonRoleFinder roleFinder;
    private final OutsideRulesCheck settings;
    private final boolean objectsAreRecords;
    /**
     * This is the path from {@code --records}, or null if the option was not given. An empty path means the document
     * itself.
     */
    private final @Nullable String recordsPath;

    private final Set<String> otherMembers = new LinkedHashSet<>();
    /**
     * The paths, such as {@code levels}, at which the current top-level value seems to hold records. Error messages
     * list these paths, so that the user can choose one with {@code --records}.
     */
    private final Set<String> candidatePaths = new LinkedHashSet<>();

    /** This is true while the parser is directly inside the list or object whose values are the records. */
    private boolean isInsideRecordList;

    private Finding finding = Finding.NOTHING;

    /**
     * Creates a finder for the records in a text.
     *
     * @param objectsAreRecords whether each top-level object is itself a record. Otherwise the records are looked for
     *     inside it.
     */
    JsonDocument(InputStream text, ReadOptions options, boolean objectsAreRecords, int recordBytes) {
        input = new CapturingReader(text, recordBytes);
        parser = JsonSyntax.documentParser(input);
        roleFinder = new JsonRoleFinder(options);
        settings = new OutsideRulesCheck(options);
        this.options = options;
        this.objectsAreRecords = objectsAreRecords;
        recordsPath = options.records() == null ? null : options.records().replaceFirst("^\\.", "");
    }

    /** Returns the next record, or null at the end of the input. */
    @Nullable
    JsonItem next() throws BadInput {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isStructEnd()) {
                    visitEnd();
                } else if (token != JsonToken.FIELD_NAME && (isInsideRecordList || visitValue(token))) {
                    return copyRecord();
                }
            }
            return null;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Handles a JSON value during the search for the list of records, and returns whether the value is itself a record.
     * A list or object that may contain the records is entered. Every other value is skipped.
     */
    private boolean visitValue(JsonToken token) throws IOException {
        JsonStreamContext enclosing = JsonRoleFinder.enclosingContext(parser);
        if (enclosing.inRoot() && token.isScalarValue()) {
            throw new BadInput("line " + parser.currentTokenLocation().getLineNr()
                    + " holds a bare value instead of a JSON object");
        }
        String path = JsonRoleFinder.path(enclosing, false);
        if (recordsPath == null) {
            return visitValueWithoutPath(token, enclosing, path);
        }
        if (token.isStructStart() && path.equals(recordsPath)) {
            startRecords(path);
        } else if (token.isScalarValue() || !(path.isEmpty() || recordsPath.startsWith(path + "."))) {
            skip(path);
        }
        return false;
    }

    /**
     * Handles a JSON value when the user has not said with {@code --records} where the records are. Returns whether the
     * value is a record. Records are recognised in three places: as top-level objects, as items of a top-level list,
     * and as objects in a named list such as <code>{"levels": [...]}</code>.
     */
    private boolean visitValueWithoutPath(JsonToken token, JsonStreamContext enclosing, String path)
            throws IOException {
        boolean isObject = token == JsonToken.START_OBJECT;
        if (enclosing.inRoot()) {
            if (!isObject) {
                startRecords(path);
            }
            return isObject && objectsAreRecords;
        }
        if (enclosing.inObject() && token == JsonToken.START_ARRAY && !namesBoardOrRule(path)) {
            return false;
        }
        if (enclosing.inArray() && enclosing.getCurrentIndex() == 0 && isObject) {
            if (finding != Finding.RECORDS || candidatePaths.contains(path)) {
                startRecords(path);
                return true;
            }
            addCandidatePath(path);
        }
        if (isObject || enclosing.inArray()) {
            keepStrongerFinding(Finding.SKIPPED_STRUCTURE);
        }
        skip(path);
        return false;
    }

    /**
     * Returns whether a list with this name describes a single puzzle. For example, {@code "board": [[1, 0], [0, 1]]}
     * is one board, and must not be mistaken for a list of two records.
     */
    private boolean namesBoardOrRule(String name) {
        return Stream.of(Role.values())
                .filter(role -> role == Role.START || (role.changesRules() && role != Role.PUZZLE))
                .anyMatch(role -> Columns.isHeader(name, role, options.columns()));
    }

    private void startRecords(String path) {
        isInsideRecordList = true;
        keepStrongerFinding(Finding.RECORDS);
        addCandidatePath(path);
    }

    private void keepStrongerFinding(Finding latest) {
        if (latest.compareTo(finding) > 0) {
            finding = latest;
        }
    }

    private void addCandidatePath(String path) {
        if (candidatePaths.size() < MOST_PATHS_NAMED) {
            candidatePaths.add(path);
        }
    }

    /**
     * Skips a JSON value that is outside the records. If the value contains boards, their paths are saved for error
     * messages. If it contains a setting such as {@code "colours": 3}, this method throws, because ignoring the setting
     * could give wrong answers.
     */
    private void skip(String path) throws IOException {
        if (otherMembers.size() < MOST_MEMBERS_NAMED) {
            otherMembers.add(path);
        }
        List<Match> found = roleFinder.findIn(parser);
        for (Match match : found) {
            if (match.role() == Role.START) {
                addCandidatePath(requireNonNullElse(match.recordsPath(), match.path()));
            }
        }
        settings.refuseRulesAmong(found);
    }

    /**
     * Handles a closing bracket or brace that is not part of a record. At the end of a whole JSON document, throws if
     * no list of records was found. Also throws if several lists were found and {@code --records} does not choose one.
     */
    private void visitEnd() throws BadInput {
        isInsideRecordList = false;
        if (!parser.getParsingContext().inRoot()) {
            // We may have just passed the empty list in {"levels": []}. Remember the empty list, so that such a file is
            // accepted although it has no records.
            keepStrongerFinding(Finding.EMPTY_LIST);
            return;
        }
        if (recordsPath == null && candidatePaths.size() > 1) {
            throw new BadInput("there are records in more than one place: "
                    + JsonRoleFinder.listForMessage(candidatePaths) + "; name the one to read with --records PATH");
        }
        boolean isEmptyFile = finding == Finding.EMPTY_LIST && recordsPath == null && candidatePaths.isEmpty();
        if (finding != Finding.RECORDS && !isEmptyFile) {
            throw noRecords();
        }
        candidatePaths.clear();
        finding = Finding.NOTHING;
    }

    private BadInput noRecords() {
        String hint = candidatePaths.isEmpty() ? "" : " (" + JsonRoleFinder.listForMessage(candidatePaths) + "?)";
        if (recordsPath != null) {
            return new BadInput(
                    "--records names " + SafeText.quote(recordsPath) + ", where there is no array or object" + hint);
        }
        return new BadInput("the JSON object has no array of objects, and no start of its own; say where its records"
                + " are with --records PATH" + hint + ", name its start with --column start=NAME (and --cells for a"
                + " number), or write an object for each record (in pandas, orient='records')");
    }

    private JsonItem copyRecord() throws IOException {
        String key = JsonRoleFinder.enclosingContext(parser).getCurrentName();
        JsonLocation start = parser.currentTokenLocation();
        if (parser.currentToken().isScalarValue() && !parser.hasToken(JsonToken.VALUE_STRING)) {
            // A number, a boolean or null cannot be copied from the input, because the parser has already read past it.
            // So ask the parser for the text.
            return new JsonItem(new RawRecord(start.getLineNr(), Span.of(parser.getText()), null), key);
        }
        input.startRecord(start.getCharOffset());
        parser.skipChildren().finishToken();
        return new JsonItem(input.endRecord(parser.currentLocation().getCharOffset(), start.getLineNr()), key);
    }

    /** Returns the paths of the values that were skipped, so that the summary can list them as ignored. */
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
