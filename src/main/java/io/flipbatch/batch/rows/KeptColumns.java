package io.flipbatch.batch.rows;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.encoding.BoardFaults;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies the input columns that the user asked for with {@code --keep} to the result rows. Thread-safe. */
public final class KeptColumns {
    private static final int MOST_CACHED_LAYOUTS = 64;

    /**
     * The longest input field, in bytes, that {@code --keep} will copy to the results. Quoting a field makes several
     * copies of it in memory, so a much longer field could fill the heap.
     */
    private static final int MOST_FIELD_BYTES = 4 << 20;

    /** One column to copy: its name in the results, and its index in the input record, or -1 if the record lacks it. */
    private record Copy(String name, int column) {}

    private final List<String> reservedNames;
    private final FormatReader format;
    private final List<String> requestedNames;
    private final @Nullable String groupBy;
    private final boolean keepsAll;
    /**
     * Whether each result row can have its own set of fields. This is true when JSON is read and JSON Lines is written,
     * because neither has a header.
     */
    private final boolean rowsMayAddFields;

    /** The names of the input columns that are copied to every result row, before any renaming to avoid duplicates. */
    private final List<String> inputNames = new ArrayList<>();

    /**
     * A cache of where to find the {@code --keep} columns, for each order of fields seen so far. In a JSON file, one
     * record may have the fields "id, board" and the next "board, id".
     */
    private final BoundedCache<Columns, List<Copy>> copies = BoundedCache.ofCount(MOST_CACHED_LAYOUTS);

    /**
     * The order in which to write the copied columns when several inputs share one CSV table. Each item is an index
     * into {@link #names}, or -1 for an empty field. The list is null if this input has its own results file.
     */
    private @Nullable List<Integer> tableOrder;

    KeptColumns(List<String> reservedNames, FormatReader format, OutputOptions options) throws BadInput {
        this.reservedNames = reservedNames;
        this.format = format;
        groupBy = options.groupBy();
        keepsAll = options.keep().contains(OutputOptions.ALL);
        requestedNames = options.keep().stream()
                .filter(name -> !name.equals(OutputOptions.ALL))
                .distinct()
                .toList();
        rowsMayAddFields = format.hasColumnsPerRecord() && !options.isCsv();
        Columns first = format.columns();
        if (keepsAll && !rowsMayAddFields) {
            IntStream.range(0, first.count())
                    .filter(first::isTopLevel)
                    .mapToObj(first.names()::get)
                    .forEach(inputNames::add);
        }
        for (String name : requestedNames) {
            String inputName = inputName(name);
            if (!inputNames.contains(inputName)) {
                inputNames.add(inputName);
            }
        }
        if (!format.hasColumnsPerRecord()) {
            checkAllWereFound();
        }
    }

    /** Returns the input's own name for a column that the user named, such as "Level ID" for "level_id". */
    private String inputName(String requestedName) {
        Columns columns = format.columns();
        int column = columns.find(requestedName);
        return column < 0 ? requestedName : columns.names().get(column);
    }

    /**
     * Returns where the columns that {@code --keep} lists by name appear among all the copied columns. For example,
     * {@code --keep all,c} may copy the columns a, b and c. Only c is listed by name, so the result is [2].
     */
    List<Integer> positionsOfRequested() {
        return requestedNames.stream()
                .map(this::inputName)
                .map(inputNames::indexOf)
                .toList();
    }

    /**
     * Sets the order of the columns that {@code --keep} copies, so that they match the header of a CSV table that
     * several inputs share. Call this before the first record is solved.
     *
     * @param order for each copied column in the shared header, the index of that column in this input's {@link
     *     #names}. The value -1 means that this input has no such column, so the field is left empty
     */
    void arrange(List<Integer> order) {
        tableOrder = order;
    }

    /** Throws if a column named by {@code --keep} or {@code --group-by} was in none of the records read so far. */
    public void checkAllWereFound() throws BadInput {
        for (String name : requestedNames) {
            require(name, "keep");
        }
        if (groupBy != null) {
            require(groupBy, "group by");
        }
    }

    private void require(String name, String purpose) throws BadInput {
        Columns seen = format.columns();
        if (seen.find(name) < 0 && (seen.count() > 0 || !format.hasColumnsPerRecord())) {
            throw new BadInput("there is no column " + SafeText.quote(name) + " to " + purpose);
        }
    }

    /** Returns the names under which the kept columns appear in the header of the results. */
    public List<String> names() {
        return uniqueNames(inputNames, reservedNames);
    }

    /**
     * Returns names for the copied input columns that do not clash with each other or with {@code reservedNames}. For
     * example, {@code status} is reserved, so two input columns called {@code status} become {@code input_status} and
     * {@code input_status_2}. The 2 is the position in {@code wanted}, counted from 1. Repeating the prefix instead
     * would give huge names if thousands of columns had the same name.
     */
    static List<String> uniqueNames(List<String> wanted, List<String> reservedNames) {
        Set<String> used = new HashSet<>(reservedNames);
        List<String> names = new ArrayList<>();
        for (String inputName : wanted) {
            String name = inputName;
            while (!used.add(name.toLowerCase(Locale.ROOT))) {
                name = name.equals(inputName) ? "input_" + name : name + "_" + (names.size() + 1);
            }
            names.add(name);
        }
        return names;
    }

    /**
     * Returns a rejected record if a field selected by {@code --keep} is too long or is not valid UTF-8. Returns the
     * record unchanged if all the selected fields can be copied.
     */
    public ParsedRecord check(ParsedRecord record) {
        if (keepsAll || !requestedNames.isEmpty()) {
            for (Copy copy : copies(record)) {
                if (record instanceof ParsedRecord.Valid && !canBeKept(record, copy.column)) {
                    return reject(record, copy.column);
                }
            }
        }
        return record;
    }

    private static ParsedRecord reject(ParsedRecord record, int column) {
        Fields fields = record.fields();
        Span text = fields.raw(column);
        String name = fields.columns().names().get(column);
        String quoted = SafeText.quote(name);
        BadRecord fault = text.length() > MOST_FIELD_BYTES
                ? new BadRecord(FaultCode.OUT_OF_RANGE, null, quoted + " is too long to keep; the limit is 4 MiB")
                : BoardFaults.undecodable(null, quoted);
        String head = text.head(ParsedRecord.Rejected.TEXT_LENGTH);
        return new ParsedRecord.Rejected(record.line(), record.id().copy(), record.puzzle(), name, fault, head, fields);
    }

    private static boolean canBeKept(ParsedRecord record, int column) {
        Span field = record.fields().raw(column);
        return field.length() <= MOST_FIELD_BYTES && field.isUtf8();
    }

    /**
     * Copies the fields that {@code --keep} names from a record to its result row. A field that is too long or is not
     * valid text is left empty, which happens only in a rejected record.
     */
    void write(ParsedRecord record, RowWriter out) {
        if (keepsAll || !requestedNames.isEmpty()) {
            for (Copy copy : copies(record)) {
                out.column(copy.name);
                boolean isIntact = record instanceof ParsedRecord.Valid || canBeKept(record, copy.column);
                out.copy(record.fields(), isIntact ? copy.column : -1);
            }
        }
    }

    private List<Copy> copies(ParsedRecord record) {
        return copies.get(record.fields().columns(), columns -> matchColumns(columns, record.line()));
    }

    /** Finds the position in this record of each input column that {@code --keep} copies to the results. */
    private List<Copy> matchColumns(Columns columns, long line) {
        List<String> wanted = new ArrayList<>(inputNames);
        List<Integer> found = findInputNames(columns);
        Set<Integer> copied = new HashSet<>(found);
        // With "--keep all", this record may have a field that the first records lacked. JSON Lines results can simply
        // include the new field. CSV results already have their header, so there the new field is an error.
        for (int column = 0; keepsAll && column < columns.count(); column++) {
            if (!copied.contains(column) && columns.isTopLevel(column)) {
                String name = columns.names().get(column);
                if (!rowsMayAddFields) {
                    throw noColumnFor(name, line).unchecked();
                }
                wanted.add(name);
                found.add(column);
            }
        }
        List<String> names = uniqueNames(wanted, reservedNames);
        List<Copy> inInputOrder = IntStream.range(0, names.size())
                .mapToObj(i -> new Copy(names.get(i), found.get(i)))
                .toList();
        return tableOrder == null
                ? inInputOrder
                : tableOrder.stream()
                        .map(index -> index < 0 ? new Copy("", -1) : inInputOrder.get(index))
                        .toList();
    }

    /**
     * Finds the columns to copy in one record, and returns their positions, with -1 for a missing column. For example,
     * if {@link #inputNames} is [id, id, note] and the record has the columns [id, board, id], the result is [0, 2,
     * -1].
     */
    private List<Integer> findInputNames(Columns columns) {
        Map<String, Deque<Integer>> unused = new HashMap<>();
        for (int column = 0; column < columns.count(); column++) {
            unused.computeIfAbsent(columns.names().get(column), name -> new ArrayDeque<>())
                    .add(column);
        }
        List<Integer> found = new ArrayList<>();
        for (String name : inputNames) {
            Integer column = unused.getOrDefault(name, new ArrayDeque<>()).poll();
            // A name that the user typed may also match loosely, as "level_id" matches "Level ID".
            if (column == null && (requestedNames.contains(name) || !keepsAll)) {
                column = columns.find(name);
            }
            found.add(requireNonNullElse(column, -1));
        }
        return found;
    }

    private static BadInput noColumnFor(String name, long line) {
        return new BadInput.OneRecord(
                line,
                "the field " + SafeText.quote(name) + " on line " + Phrases.number(line)
                        + " is in none of the first records, so the results have no column for it;"
                        + " add its name, as in --keep all,NAME, or use --results-format jsonl");
    }
}
