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
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the text of one JSON value as a record, and keeps track of the names that it has met. Thread-safe. */
public final class JsonObjects {
    /** Most files have a few kinds of record, and finding the roles takes longer than reading one. */
    private static final int MOST_KINDS_KEPT = 64;
    /** Longer names are remembered only while they take little room together. */
    private static final int LONG_NAME = 200;

    private final FieldInterpreter reader;
    private final JsonRoleFinder roleFinder;
    private final List<ListPath> paths;
    /** Whether a record is a document by itself, so that even bare boards in it may be a pack's levels. */
    private final boolean mayBePack;
    /** The column of a record that is only a board. There are none unless the user says where the records are. */
    private final @Nullable String bareName;

    private final Map<List<String>, Columns> kinds = new ConcurrentHashMap<>();
    private final Set<String> names = new LinkedHashSet<>();
    private final Set<String> nested = new HashSet<>();
    private ColumnUse use = ColumnUse.NONE;
    private int charsInKinds;
    private int charsInNames;

    public JsonObjects(FieldInterpreter reader, List<String> wanted, boolean mayBePack) {
        this.reader = reader;
        this.mayBePack = mayBePack;
        ReadOptions options = reader.options();
        roleFinder = new JsonRoleFinder(options);
        paths = ListPath.among(Stream.concat(options.columns().values().stream(), wanted.stream()));
        bareName = options.records() == null
                ? null
                : Columns.headers(Role.START, options.columns()).get(0);
    }

    /** The record, or null for a line that holds only white space and comments. */
    public @Nullable ParsedRecord read(long line, Span record, @Nullable String key) {
        try {
            JsonMembers members = record.strip().isEmpty() ? null : parse(record);
            if (members == null) {
                return null;
            }
            if (key != null) {
                members.addKey(key);
            }
            List<Match> starts = members.searchDepths(roleFinder, mayBePack);
            members.addItems(paths);
            JsonFields fields = new JsonFields(columns(members), members.values);
            if (!starts.isEmpty() && bareName == null) {
                refuseInnerRecords(line, starts, fields.columns());
            }
            return reader.read(line, fields, fault(fields), record);
        } catch (BadRecord fault) {
            return reader.reject(line, Fields.NONE, fault, record);
        } catch (IOException e) {
            return reader.reject(line, Fields.NONE, broken(e), record);
        }
    }

    /** Standard JSON, which nearly all is, is read in place. Any other is rewritten first. */
    private @Nullable JsonMembers parse(Span record) throws IOException, BadRecord {
        try {
            return new JsonMembers(record, bareName);
        } catch (JsonProcessingException notStandard) {
            List<Span> values = JsonSyntax.standardValues(JsonLines.withoutComma(record), 2);
            if (values.size() > 1) {
                throw notStandard;
            }
            return values.isEmpty() ? null : new JsonMembers(values.get(0), bareName);
        }
    }

    private static BadRecord broken(IOException e) {
        if (e instanceof JsonProcessingException fault) {
            JsonLocation at = fault.getLocation();
            String where = at == null ? "" : " at column " + Phrases.number(at.getColumnNr());
            return new BadRecord(
                    FaultCode.BROKEN_JSON, null, "the JSON is broken" + where + ": " + JsonSyntax.describe(fault));
        }
        return new BadRecord(FaultCode.WRONG_ENCODING, null, JsonSyntax.UNDECODABLE);
    }

    /** Objects with starts of their own inside a record may be a pack's levels, or only the steps of a game. */
    private void refuseInnerRecords(long line, List<Match> starts, Columns columns) {
        List<String> places = starts.stream()
                .filter(start -> mayBePack || !start.isUnnamed())
                .filter(start -> Stream.of(Role.values())
                        .noneMatch(role ->
                                (start.path() + ".").startsWith(ListPath.outermostList(columns.name(role)) + ".")))
                .map(start -> Objects.toString(start.recordsPath(), ""))
                .filter(place -> !place.isEmpty())
                .distinct()
                .toList();
        if (!places.isEmpty()) {
            throw new BadInput.OneRecord(
                            line,
                            "the record on line " + Phrases.number(line) + " holds more records, in "
                                    + JsonRoleFinder.shown(places)
                                    + "; say which to read with --records PATH, where . is each line of"
                                    + " JSON Lines or each item of an array. If they are targets or attempts,"
                                    + " name them with --column")
                    .unchecked();
        }
    }

    private @Nullable BadRecord fault(JsonFields fields) {
        String ambiguity = fields.columns().ambiguity();
        if (ambiguity != null) {
            return new BadRecord(FaultCode.BROKEN_JSON, null, ambiguity);
        }
        if (fields.isList(Role.ID)) {
            return new BadRecord(
                    FaultCode.BROKEN_JSON,
                    Role.ID,
                    "id is a list, as if the file had a list for each column; write an object for each record (in"
                            + " pandas, orient='records')");
        }
        Role role =
                mayLackZeros(fields, Role.START) ? Role.START : mayLackZeros(fields, Role.TARGET) ? Role.TARGET : null;
        return role == null || !reader.options().spelling().packing().isNone()
                ? null
                : new BadRecord(
                        FaultCode.BAD_SYMBOL,
                        role,
                        role + " is the number " + SafeText.quote(fields.get(role))
                                + ", which has lost any leading zeros; write the cells as a string or a list,"
                                + " or if it is a mask, use --cells mask");
    }

    /** A size shows whether a whole number has all its cells, as it does in a table. */
    private boolean mayLackZeros(JsonFields fields, Role role) {
        return fields.isNumber(role)
                && !(fields.get(role).allMatch(Character::isDigit)
                        && (reader.isConstant(Role.SIZE)
                                || !FieldValues.value(fields.get(Role.SIZE)).isEmpty()));
    }

    private Columns columns(JsonMembers members) {
        Columns columns = kinds.get(members.names);
        return columns != null ? columns : meet(members);
    }

    private synchronized Columns meet(JsonMembers members) {
        Columns columns = new Columns(
                members.names, Set.copyOf(members.nested), reader.options().columns());
        if (kinds.size() == MOST_KINDS_KEPT || charsInKinds > JsonMembers.MOST_NAME_CHARS) {
            kinds.clear();
            charsInKinds = 0;
        }
        kinds.put(columns.names(), columns);
        charsInKinds += members.nameChars();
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
        use = use.plus(ColumnUse.of(reader.withConstants(columns)));
        return columns;
    }

    /** The columns of all the records so far, in the order in which they first appeared. */
    public synchronized Columns allColumns() {
        Columns own = new Columns(List.copyOf(names), nested, reader.options().columns());
        return names.isEmpty() ? own : reader.withConstants(own);
    }

    synchronized ColumnUse use() {
        return use;
    }
}
