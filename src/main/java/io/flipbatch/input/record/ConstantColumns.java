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
 * Adds constant columns, which have the same value in every record of an input. For example, a file in a folder named
 * {@code size=5} gets a "size" column that is always 5. The option {@code --value size=5} adds the same column. {@link
 * FieldInterpreter} uses this class, which is thread-safe.
 *
 * <p>If the file already has a "size" column, the 5 is used wherever that column is empty. A record that states a
 * different size overrides {@code --value}, but is rejected if it contradicts the folder name.
 */
final class ConstantColumns {
    /**
     * The most {@link Layout} objects to cache. Each different list of column names needs its own. A CSV file has only
     * one such list, but in JSON every record may have different names.
     */
    private static final int MOST_CACHED_LAYOUTS = 64;

    /**
     * Describes how to add the constant columns to a record. Records with the same column names share one layout.
     *
     * @param all the record's columns, followed by the added columns
     * @param fillers for each column of {@code all}, the text to use if the record's field is empty or missing
     * @param folderFields the fields to check against a folder name. For example, in the folder {@code size=5}, a
     *     record's size must be empty or 5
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
     * Returns the value that a folder name or {@code --value} gives for one kind of field, such as the size. The span
     * is empty if neither gives it.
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
            // The folder "puzzle=rgb" adds a column "puzzle" with the value "rgb", even if the file already names its
            // puzzles in a column "problem". This lets an option such as --keep puzzle find the column.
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
        // Some folder names are only labels, and must not be matched to a column. For example, a folder called
        // "name=spring" does not give the id of its records, and a folder called "type=train" does not give their
        // puzzle.
        boolean isTypeLabel =
                role == Role.PUZZLE && Columns.comparisonKey(name).equals("type") && !isPuzzle.test(get(role));
        return role == null || role == Role.ID || isTypeLabel ? -1 : recordColumns.of(role);
    }

    /**
     * Returns column choices, like those of {@code --column}, that prefer the file's own columns to constant columns.
     * For example, a file in the folder {@code puzzle=rgb} names its puzzles in a column called "problem". The result
     * maps {@code PUZZLE} to "problem", so flipbatch still reads the puzzle from the file.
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

        /** Throws if one of the record's fields contradicts the value in a folder's name. */
        void checkAgreement() throws BadRecord {
            for (FolderField field : layout.folderFields) {
                field.check(recordFields);
            }
        }
    }
}
