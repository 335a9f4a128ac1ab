package io.flipbatch.input.record;

import io.flipbatch.input.Columns;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Adds columns that have the same value in every record. For example, the option {@code --value size=5} adds a "size"
 * column that is always 5. So does a folder named {@code size=5}. This class is thread-safe.
 *
 * <p>If the file has its own "size" column, the 5 fills only the empty fields. A record with size 3 keeps its 3 under
 * {@code --value size=5}, but is rejected in the folder {@code size=5}.
 */
final class ConstantColumns {
    /**
     * The most layouts to cache. A CSV file needs only one layout, but in JSON, each record with different field names
     * needs another.
     */
    private static final int MOST_CACHED_LAYOUTS = 64;

    /**
     * Describes how to add constant values, such as {@code size=5}, to a record. Records with the same column names
     * share one layout.
     *
     * @param all the record's own columns, followed by the added columns
     * @param fillers for each column, the text to use if the record's field is empty or missing
     * @param folderFields the fields to compare with a folder's name. For example, in the folder {@code size=5}, the
     *     size field must be empty or 5
     */
    private record Layout(Columns all, List<Span> fillers, List<FolderField> folderFields) {}

    /** The value of each constant column, by the column's name. */
    private final Map<String, String> values;

    private final Set<String> namesFromFolders;
    private final Map<Role, String> chosen;
    private final Predicate<Span> isPuzzle;
    private final Columns columns;
    private final BoundedCache<Columns, Layout> layouts = BoundedCache.ofCount(MOST_CACHED_LAYOUTS);

    /**
     * Creates the constant columns from the input's folder names and the user's {@code --value} options. If they
     * conflict, as the folder {@code size=5} and {@code --value size=3} do, the folder wins.
     */
    ConstantColumns(Map<String, String> folderValues, ReadOptions options, Predicate<Span> isPuzzle) {
        values = new LinkedHashMap<>(folderValues);
        namesFromFolders = folderValues.keySet();
        chosen = options.columns();
        this.isPuzzle = isPuzzle;
        Columns folderColumns = new Columns(List.copyOf(namesFromFolders), chosen);
        options.values().forEach((role, text) -> {
            if (!folderColumns.has(role)) {
                values.put(Columns.headers(role, chosen).get(0), text);
            }
        });
        columns = new Columns(List.copyOf(values.keySet()), chosen);
    }

    /**
     * Returns the value that all records share for this role, or an empty span if there is none. For example, {@code
     * SIZE} gives "5" in a folder named {@code size=5}, or after {@code --value size=5}.
     */
    Span get(Role role) {
        return columns.has(role) ? Span.of(values.getOrDefault(columns.name(role), "")) : Span.EMPTY;
    }

    Columns addTo(Columns recordColumns) {
        return values.isEmpty() ? recordColumns : layouts.get(recordColumns, this::layout).all;
    }

    Fields addTo(Fields fields) {
        return values.isEmpty() ? fields : new Joined(fields, layouts.get(fields.columns(), this::layout));
    }

    private Layout layout(Columns recordColumns) {
        List<String> addedNames = new ArrayList<>();
        List<Span> fillers = new ArrayList<>(Collections.nCopies(recordColumns.count(), Span.EMPTY));
        List<FolderField> folderFields = new ArrayList<>();
        values.forEach((name, text) -> {
            Span value = Span.of(text);
            int columnWithSameName = recordColumns.find(name);
            int column = columnWithSameName >= 0 ? columnWithSameName : columnWithSameRole(name, recordColumns);
            boolean isFromFolder = namesFromFolders.contains(name);
            if (column >= 0 && !value.isEmpty()) {
                fillers.set(column, value);
                if (isFromFolder) {
                    folderFields.add(new FolderField(name, value, column));
                }
            }
            // A folder such as "puzzle=rgb" gives its records an extra column "puzzle". Add that column even if the
            // file has the same information under another heading, so that --keep puzzle always works.
            if (columnWithSameName < 0 && (column < 0 || isFromFolder)) {
                addedNames.add(name);
                fillers.add(value);
            }
        });
        return new Layout(recordColumns.plus(addedNames, headersThatKeepRoles(recordColumns)), fillers, folderFields);
    }

    /**
     * Returns the index of the record's column that means the same as {@code name}, or -1 if there is none. For
     * example, the name "puzzle" matches a column called "problem", because both are accepted headers for the puzzle's
     * name.
     */
    private int columnWithSameRole(String name, Columns recordColumns) {
        Role role = columns.roleOf(columns.names().indexOf(name));
        // In a file, the column "name" holds a record's id, and the column "type" holds its puzzle. But folders such as
        // "name=spring" and "type=train" are only labels, so do not match them to the id or puzzle column.
        boolean isTypeLabel =
                role == Role.PUZZLE && Columns.comparisonKey(name).equals("type") && !isPuzzle.test(get(role));
        return role == null || role == Role.ID || isTypeLabel ? -1 : recordColumns.of(role);
    }

    /**
     * Returns the headers to read when a column in the file and an added column mean the same thing. The file's column
     * wins. For example, "problem" and "puzzle" are both accepted headers for the puzzle's name. If the file has
     * "problem" and a folder name adds "puzzle", the returned map has {@code PUZZLE} = "problem".
     */
    private Map<Role, String> headersThatKeepRoles(Columns recordColumns) {
        Map<Role, String> kept = new HashMap<>(chosen);
        for (Role role : Role.values()) {
            if (recordColumns.has(role) && (columns.has(role) || chosen.containsKey(role))) {
                kept.put(role, recordColumns.name(role));
            }
        }
        return kept;
    }

    /** The fields of a record, together with the values that folder names and {@code --value} give to every record. */
    record Joined(Fields recordFields, Layout layout) implements Fields {
        @Override
        public Columns columns() {
            return layout.all;
        }

        @Override
        public Span text(int column) {
            return isConstant(column) ? layout.fillers.get(column) : recordFields.text(column);
        }

        @Override
        public @Nullable Span json(int column) {
            return isConstant(column) ? null : recordFields.json(column);
        }

        @Override
        public boolean isQuoted(int column) {
            return !isConstant(column) && recordFields.isQuoted(column);
        }

        private boolean isConstant(int column) {
            boolean isAdded = column >= recordFields.columns().count();
            boolean hasFiller = column >= 0 && !layout.fillers.get(column).isEmpty();
            return isAdded
                    || (hasFiller
                            && FieldValues.value(recordFields.text(column)).isEmpty());
        }

        /** Throws if a field disagrees with a folder's name, such as a size of 3 in the folder {@code size=5}. */
        void checkAgreement() throws BadRecord {
            for (FolderField field : layout.folderFields) {
                field.check(recordFields);
            }
        }
    }
}
