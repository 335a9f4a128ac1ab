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
 * Adds columns that have the same value for every record of an input. The values come from folder names such as {@code
 * puzzle=bulbs}, and from {@code --value}. {@link FieldInterpreter} uses this class, which is thread-safe.
 *
 * <p>A record may already have a column for the same value. If its field is empty, the constant fills it. A filled
 * field overrides a {@code --value}, but flipbatch rejects the record if the field contradicts a folder name.
 */
final class ConstantColumns {
    /**
     * Limits the cache of layouts. A CSV file needs only one layout, but every record of a JSON file can need another.
     */
    private static final int MOST_CACHED_LAYOUTS = 64;

    /**
     * Says where the constant values go in the records that have one particular list of columns.
     *
     * @param all the record's columns, followed by the added columns
     * @param fillers for each column of {@code all}, the text to use if the record's field is empty or missing
     * @param folderFields the fields of the record that must agree with a folder name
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
            // The folder "puzzle=rgb" adds a "puzzle" column even if the record already names its puzzle in a "problem"
            // column. The user can then refer to either column by name.
            if (columnWithSameName < 0 && (column < 0 || isFromFolder)) {
                addedNames.add(name);
                fillers.add(value);
            }
        });
        return new Layout(recordColumns.plus(addedNames, headersThatKeepRoles(recordColumns)), fillers, folderFields);
    }

    /**
     * Returns the record's column that has the same purpose as the constant column {@code name}, or -1. For example,
     * the folder {@code puzzle=rgb} matches a "problem" column, because both name the puzzle.
     */
    private int columnWithSameRole(String name, Columns recordColumns) {
        Role role = columns.roleOf(columns.names().indexOf(name));
        // Columns called "name" and "type" normally hold a record's id and puzzle. But folders such as name=spring and
        // type=train are only labels, so the record's id and puzzle need not agree with them.
        boolean isTypeLabel =
                role == Role.PUZZLE && Columns.comparisonKey(name).equals("type") && !isPuzzle.test(get(role));
        return role == null || role == Role.ID || isTypeLabel ? -1 : recordColumns.of(role);
    }

    /**
     * Returns column names, as if from {@code --column}, that stop an added column from replacing a column of the
     * record. For example, the puzzle is still read from the record's "problem" column after the folder {@code
     * puzzle=rgb} has added a "puzzle" column.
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
