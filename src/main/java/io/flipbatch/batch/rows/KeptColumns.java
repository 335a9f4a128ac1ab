package io.flipbatch.batch.rows;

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
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns that {@code --keep} copies from an input to its results. Thread-safe. */
public final class KeptColumns {
    private static final int MOST_KINDS_KEPT = 64;

    /** Quoting a field takes several copies of it, so one as long as a whole record would not fit the heap. */
    private static final int MOST_FIELD_BYTES = 4 << 20;

    /** A column of the results, and the record's column that fills it, or -1. */
    private record Copy(String name, int column) {}

    private final List<String> taken;
    private final FormatReader format;
    private final List<String> named;
    private final @Nullable String groupBy;
    private final boolean all;
    private final boolean mayGrow;

    /** The input's names of the columns that every row has. */
    private final List<String> sources = new ArrayList<>();

    /** The records of a JSON file are of several kinds, each with its columns in an order of its own. */
    private final BoundedCache<Columns, List<Copy>> copies = BoundedCache.ofCount(MOST_KINDS_KEPT);

    KeptColumns(List<String> taken, FormatReader format, OutputOptions options) throws BadInput {
        this.taken = taken;
        this.format = format;
        groupBy = options.groupBy();
        all = options.keep().contains(OutputOptions.ALL);
        named = options.keep().stream()
                .filter(name -> !name.equals(OutputOptions.ALL))
                .distinct()
                .toList();
        mayGrow = format.hasOpenColumns() && options.format() == OutputOptions.Format.JSONL;
        Columns first = format.columns();
        if (all && !mayGrow) {
            IntStream.range(0, first.count())
                    .filter(first::isTopLevel)
                    .mapToObj(first.names()::get)
                    .forEach(sources::add);
        }
        for (String name : named) {
            String spelt = first.find(name) < 0 ? name : first.names().get(first.find(name));
            if (!sources.contains(spelt)) {
                sources.add(spelt);
            }
        }
        if (!format.hasOpenColumns()) {
            checkAllWereFound();
        }
    }

    /** Throws if a column that was asked for by name is in none of the records that have been read. */
    public void checkAllWereFound() throws BadInput {
        for (String name : named) {
            require(name, "keep");
        }
        if (groupBy != null) {
            require(groupBy, "group by");
        }
    }

    private void require(String name, String purpose) throws BadInput {
        Columns seen = format.columns();
        if (seen.find(name) < 0 && (seen.count() > 0 || !format.hasOpenColumns())) {
            throw new BadInput("there is no column " + SafeText.quote(name) + " to " + purpose);
        }
    }

    /** The names in the results of the columns that every row has. */
    public List<String> names() {
        return rename(sources);
    }

    /** A name that is taken gets a prefix, and if that is taken too, its position:
     * a sheet can have thousands of blank ones. */
    private List<String> rename(List<String> wanted) {
        Set<String> used = new HashSet<>(taken);
        List<String> names = new ArrayList<>();
        for (String source : wanted) {
            String name = source;
            while (!used.add(name.toLowerCase(Locale.ROOT))) {
                name = name.equals(source) ? "input_" + name : name + "_" + (names.size() + 1);
            }
            names.add(name);
        }
        return names;
    }

    /** The record, or its rejection if a kept field could not be copied as it is. */
    public ParsedRecord check(ParsedRecord entry) {
        if (all || !named.isEmpty()) {
            Fields fields = entry.fields();
            for (Copy copy : copies(entry)) {
                Span text = fields.raw(copy.column);
                if (entry instanceof ParsedRecord.Valid && !canBeKept(text)) {
                    String name = fields.columns().names().get(copy.column);
                    BadRecord fault = text.length() > MOST_FIELD_BYTES
                            ? new BadRecord(
                                    FaultCode.OUT_OF_RANGE,
                                    null,
                                    SafeText.quote(name) + " is too long to keep; the limit is 4 MiB")
                            : BoardFaults.undecodable(null, SafeText.quote(name));
                    String head = text.head(ParsedRecord.Rejected.TEXT_LENGTH);
                    return new ParsedRecord.Rejected(
                            entry.line(), entry.id().copy(), entry.puzzle(), name, fault, head, fields);
                }
            }
        }
        return entry;
    }

    private static boolean canBeKept(Span field) {
        return field.length() <= MOST_FIELD_BYTES && field.isUtf8();
    }

    /** Writes a record's kept fields. */
    void write(ParsedRecord entry, RowWriter out) {
        if (all || !named.isEmpty()) {
            for (Copy copy : copies(entry)) {
                out.column(copy.name);
                boolean isIntact = entry instanceof ParsedRecord.Valid
                        || canBeKept(entry.fields().raw(copy.column));
                out.copy(entry.fields(), isIntact ? copy.column : -1);
            }
        }
    }

    private List<Copy> copies(ParsedRecord entry) {
        return copies.get(entry.fields().columns(), columns -> match(columns, entry.line()));
    }

    private List<Copy> match(Columns columns, long line) {
        List<String> wanted = new ArrayList<>(sources);
        List<Integer> found = new ArrayList<>();
        BitSet copied = new BitSet();
        Map<String, Deque<Integer>> uncopied = new HashMap<>();
        for (int column = 0; column < columns.count(); column++) {
            uncopied.computeIfAbsent(columns.names().get(column), name -> new ArrayDeque<>())
                    .add(column);
        }
        for (String source : sources) {
            // Two columns of one name are each copied once.
            Integer same = uncopied.getOrDefault(source, new ArrayDeque<>()).poll();
            int column = same != null ? same : all && !named.contains(source) ? -1 : columns.find(source);
            found.add(column);
            copied.set(Math.max(0, column), column + 1);
        }
        for (int column = copied.nextClearBit(0);
                all && column < columns.count();
                column = copied.nextClearBit(column + 1)) {
            if (columns.isTopLevel(column)) {
                wanted.add(
                        mayGrow
                                ? columns.names().get(column)
                                : refuseLate(columns.names().get(column), line));
                found.add(column);
            }
        }
        List<String> names = rename(wanted);
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Copy(names.get(i), found.get(i)))
                .toList();
    }

    private static String refuseLate(String name, long line) {
        throw new BadInput.OneRecord(
                        line,
                        "the field " + SafeText.quote(name) + " on line " + Phrases.number(line)
                                + " is in none of the first"
                                + " records, so the results have no column for it; add its name, as in --keep all,NAME,"
                                + " or use --results-format jsonl")
                .unchecked();
    }
}
