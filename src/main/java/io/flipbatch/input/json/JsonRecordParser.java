package io.flipbatch.input.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.json.JsonRoleFinder.Match;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses the text of one JSON value as a record, for {@link JsonReader} and for Spark data frames. JSON has no header,
 * so this class also collects the column names of all the records that it has seen. It is thread-safe.
 */
public final class JsonRecordParser {
    /**
     * The most entries in {@link #columnsByNames}. A small cache is enough, because the records of a file nearly always
     * have the same field names.
     */
    private static final int MOST_CACHED_NAME_LISTS = 64;
    /**
     * Limits the memory for column names. Once the saved names total about a million characters, a new name is saved
     * only if it has at most this many characters.
     */
    private static final int LONG_NAME = 200;

    private final FieldInterpreter interpreter;
    private final ReadOptions options;
    private final JsonRoleFinder roleFinder;
    private final List<ListPath> listPaths;
    /**
     * True if the object being parsed may be a whole file of game levels instead of one record. An example is
     * <code>{"grid": "00/00", "levels": ["11/10"]}</code>. When this flag is set, a nested list of boards causes an
     * error, so that flipbatch does not solve "grid" and silently skip the levels.
     */
    private final boolean mayBePack;
    /**
     * The column name to use when a record is a bare board such as {@code "11/10"} instead of an object. Bare boards
     * are allowed only with {@code --records}, so this field is null without that option.
     */
    private final @Nullable String bareBoardColumn;

    /**
     * A cache from a record's field names, such as {@code [id, board]}, to the meaning of each field. Working out the
     * meanings takes longer than parsing the record.
     */
    private final BoundedCache<List<String>, Columns> columnsByNames =
            new BoundedCache<>(JsonMembers.MOST_NAME_CHARS, JsonRecordParser::cacheWeight);

    private final Set<String> names = new LinkedHashSet<>();
    private final Set<String> nested = new HashSet<>();
    private ColumnUse use = ColumnUse.NONE;
    private int charsInNames;

    public JsonRecordParser(FieldInterpreter interpreter, List<String> extraColumns, boolean mayBePack) {
        this.interpreter = interpreter;
        this.mayBePack = mayBePack;
        options = interpreter.options();
        roleFinder = new JsonRoleFinder(options);
        listPaths = ListPath.findAmong(Stream.concat(options.columns().values().stream(), extraColumns.stream()));
        bareBoardColumn = options.records() == null
                ? null
                : Columns.headers(Role.START, options.columns()).get(0);
    }

    /**
     * Returns the parsed record, or null for a line that holds only white space and comments.
     *
     * @param key the name under which the record is stored in an enclosing object, or null. It becomes the record's id.
     */
    public @Nullable ParsedRecord read(long line, Span record, @Nullable String key) {
        return read(line, record, key, false);
    }

    /**
     * Parses a Parquet row that flipbatch has converted to a JSON object. This method is faster than {@link #read(long,
     * Span, String)}, but the text must be valid JSON without white space.
     */
    @Nullable
    ParsedRecord readGenerated(long line, Span record) {
        return read(line, record, null, true);
    }

    private @Nullable ParsedRecord read(long line, Span record, @Nullable String key, boolean isGenerated) {
        try {
            JsonMembers flat = isGenerated ? FlatObjectSplitter.split(record) : null;
            JsonMembers members = flat != null ? flat : JsonMembers.parse(record, bareBoardColumn);
            if (members == null) {
                return null;
            }
            if (key != null) {
                members.addKey(key);
            }
            List<Match> starts = members.searchNestedValues(roleFinder, mayBePack);
            members.addListItems(listPaths);
            Columns columns = columnsByNames.get(members.names, absent -> registerColumns(members));
            JsonFields fields = new JsonFields(columns, members.values);
            if (!starts.isEmpty() && bareBoardColumn == null) {
                failIfRecordsInside(line, starts, columns);
            }
            return interpreter.read(line, fields, fault(fields), record);
        } catch (BadRecord fault) {
            return interpreter.reject(line, Fields.NONE, fault, record);
        } catch (IOException e) {
            return interpreter.reject(line, Fields.NONE, syntaxFault(e), record);
        }
    }

    private static BadRecord syntaxFault(IOException e) {
        if (e instanceof JsonProcessingException fault) {
            JsonLocation at = fault.getLocation();
            String where = at == null ? "" : " at column " + Phrases.number(at.getColumnNr());
            return JsonSyntax.broken("the JSON is broken" + where + ": " + JsonSyntax.describe(fault));
        }
        return new BadRecord(FaultCode.WRONG_ENCODING, null, JsonSyntax.UNDECODABLE);
    }

    /**
     * Fails the file if a record contains more records, as in <code>{"board": "11/11", "steps": [{"board":
     * "11/10"}]}</code>. The inner boards may be levels to solve or only the steps of a game, so the user must say
     * which records to read.
     */
    private void failIfRecordsInside(long line, List<Match> starts, Columns columns) {
        List<String> innerPaths = starts.stream()
                .filter(start -> mayBePack || !start.isUnnamed())
                .filter(start -> !isInUsedColumn(start, columns))
                .map(start -> Objects.toString(start.recordsPath(), ""))
                .filter(path -> !path.isEmpty())
                .distinct()
                .toList();
        if (!innerPaths.isEmpty()) {
            String reason = "the record on line " + Phrases.number(line) + " holds more records, in "
                    + JsonRoleFinder.listForMessage(innerPaths) + "; say which to read with --records PATH, where . is"
                    + " each line of JSON Lines or each item of an array. If they are targets or attempts, name them"
                    + " with --column";
            throw new BadInput.OneRecord(line, reason).unchecked();
        }
    }

    /**
     * Returns whether flipbatch already reads the field that contains this nested board. For example, {@code --column
     * target=goals.0.board} reads the field "goals", so every board inside "goals" gives true.
     */
    private static boolean isInUsedColumn(Match board, Columns columns) {
        return Stream.of(Role.values())
                .map(role -> ListPath.outermostList(columns.name(role)))
                .anyMatch(column -> (board.path() + ".").startsWith(column + "."));
    }

    /**
     * Checks for errors that are specific to JSON, such as a board written as a number, which loses its leading zeros.
     * Returns the error, or null if there is none.
     */
    private @Nullable BadRecord fault(JsonFields fields) {
        String ambiguity = fields.columns().ambiguity();
        if (ambiguity != null) {
            return JsonSyntax.broken(ambiguity);
        }
        if (fields.isList(Role.ID)) {
            String reason = "id is a list, as if the file had a list for each column; write an object for each record"
                    + " (in pandas, orient='records')";
            return new BadRecord(FaultCode.BROKEN_JSON, Role.ID, reason);
        }
        Role role = mayLackZeros(fields, Role.START) ? Role.START : Role.TARGET;
        if (mayLackZeros(fields, role)) {
            String reason = role + " is the number " + SafeText.quote(fields.get(role)) + ", which has lost any leading"
                    + " zeros; write the cells as a string or a list, or if it is a mask, use --cells mask";
            return new BadRecord(FaultCode.BAD_SYMBOL, role, reason);
        }
        return null;
    }

    /**
     * Returns whether a board was written as a JSON number that may have lost its leading zeros. For example, {@code
     * "board": 11} could mean the cells 11, 011 or 0011.
     *
     * <p>The number 11 is safe if the size is given, because a board that is too short is then rejected anyway. It is
     * also safe with {@code --cells mask}, where leading zeros do not matter.
     */
    private boolean mayLackZeros(JsonFields fields, Role role) {
        if (!fields.isNumber(role) || options.hasPackedBoards()) {
            return false;
        }
        boolean hasSize = interpreter.isConstant(Role.SIZE)
                || !FieldValues.value(fields.get(Role.SIZE)).isEmpty();
        return !hasSize || !fields.get(role).allMatch(Character::isDigit);
    }

    /**
     * Returns the space that an entry takes in the cache, measured in characters of column names. A small entry is
     * rounded up, so that the cache cannot fill with very many small entries.
     */
    private static long cacheWeight(Columns columns) {
        int nameChars = columns.names().stream().mapToInt(String::length).sum();
        return Math.max(nameChars, JsonMembers.MOST_NAME_CHARS / MOST_CACHED_NAME_LISTS);
    }

    /** Returns the columns of one record. Any new column name is also saved for {@link #allColumns}. */
    private synchronized Columns registerColumns(JsonMembers members) {
        Columns columns = new Columns(members.names, Set.copyOf(members.nested), options.columns());
        for (int column = 0; column < columns.count() && names.size() < JsonMembers.MOST_MEMBERS; column++) {
            String name = columns.names().get(column);
            boolean fits = name.length() <= LONG_NAME || charsInNames < JsonMembers.MOST_NAME_CHARS;
            if (fits && names.add(name)) {
                charsInNames += name.length();
                if (!columns.isTopLevel(column)) {
                    nested.add(name);
                }
            }
        }
        use = use.plus(ColumnUse.of(interpreter.withConstants(columns)));
        return columns;
    }

    /** Returns the columns of all the records so far, in the order in which they first appeared. */
    public synchronized Columns allColumns() {
        Columns found = new Columns(List.copyOf(names), nested, options.columns());
        return names.isEmpty() ? found : interpreter.withConstants(found);
    }

    synchronized ColumnUse use() {
        return use;
    }
}
