package io.flipbatch.input.record;

import static java.util.stream.Collectors.toSet;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds columns that have the same value for every record of an input. The values come from folder names such as {@code
 * puzzle=bulbs}, and from {@code --value}. {@link FieldInterpreter} uses this class, which is thread-safe.
 *
 * <p>The constant columns come after the record's columns. A record may already have a column for the same value. If
 * its field is empty, the constant fills it. A filled field overrides a {@code --value}. A filled field that
 * contradicts a folder name gets the record rejected.
 */
final class ConstantColumns {
    /**
     * The most sets of column names for which the positions of the added columns are cached. A CSV file has only one
     * set of names, but in a JSON file every record can have a different set.
     */
    private static final int MOST_CACHED_LAYOUTS = 64;

    /**
     * A rule that comes from a folder name. In the folder {@code size=5}, each record's size column must be empty or
     * hold 5.
     */
    private record FolderConstraint(String name, Span value, int column) {}

    /**
     * Describes how values from folder names and {@code --value} are added to the records that share one header.
     *
     * @param all the record's own columns, followed by the added columns
     * @param fillers for each column of {@code all}, the text to use if the record's field is empty or missing
     */
    private record Layout(Columns all, List<Span> fillers, List<FolderConstraint> constraints) {}

    private final Map<String, String> values;
    private final Set<String> namesFromValueOption = new HashSet<>();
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
        chosen = options.columns();
        this.isPuzzle = isPuzzle;
        Columns folderColumns = new Columns(List.copyOf(folderValues.keySet()), chosen);
        options.values().forEach((role, text) -> {
            if (!folderColumns.has(role)) {
                String header = Columns.headers(role, chosen).get(0);
                values.put(header, text);
                namesFromValueOption.add(header);
            }
        });
        columns = new Columns(List.copyOf(values.keySet()), chosen);
    }

    /**
     * Returns the value, such as the size, that a folder name or {@code --value} gives to every record. The span is
     * empty if neither gives this kind of value.
     */
    Span get(Role role) {
        return columns.has(role) ? Span.of(values.getOrDefault(columns.name(role), "")) : Span.EMPTY;
    }

    Columns addTo(Columns recordColumns) {
        return layout(recordColumns).all;
    }

    Joined addTo(Fields fields) {
        return fields instanceof Joined joined ? joined : new Joined(fields, layout(fields.columns()));
    }

    private Layout layout(Columns recordColumns) {
        return layouts.get(recordColumns, this::computeLayout);
    }

    private Layout computeLayout(Columns recordColumns) {
        List<String> names = new ArrayList<>(recordColumns.names());
        List<Span> fillers = new ArrayList<>(
                recordColumns.names().stream().map(name -> Span.EMPTY).toList());
        List<FolderConstraint> constraints = new ArrayList<>();
        values.forEach((name, text) -> {
            Span value = Span.of(text);
            int columnWithSameName = recordColumns.find(name);
            int column = columnWithSameName >= 0 ? columnWithSameName : columnWithSameRole(name, recordColumns);
            boolean isFromFolder = !namesFromValueOption.contains(name);
            if (column >= 0 && !value.isEmpty()) {
                fillers.set(column, value);
                if (isFromFolder) {
                    constraints.add(new FolderConstraint(name, value, column));
                }
            }
            // The folder "puzzle=rgb" adds a "puzzle" column even if the record already names its puzzle in a "problem"
            // column. The user can then refer to either column by name.
            if (columnWithSameName < 0 && (column < 0 || isFromFolder)) {
                names.add(name);
                fillers.add(value);
            }
        });
        Set<String> nested = IntStream.range(0, recordColumns.count())
                .filter(column -> !recordColumns.isTopLevel(column))
                .mapToObj(recordColumns.names()::get)
                .collect(toSet());
        return new Layout(new Columns(names, nested, headersThatKeepRoles(recordColumns)), fillers, constraints);
    }

    /**
     * Finds the record's column that holds the same kind of value as a folder name or a {@code --value} option. For
     * example, the folder {@code puzzle=rgb} matches a "problem" column, because both name the puzzle. Returns -1 if no
     * column matches.
     */
    private int columnWithSameRole(String name, Columns recordColumns) {
        for (Role role : Role.values()) {
            if (columns.has(role) && columns.name(role).equals(name)) {
                // Columns called "name" and "type" normally hold a record's id and puzzle. But folders such as
                // name=spring and type=train are only labels, so the record's id and puzzle need not agree with them.
                boolean isLabel = role == Role.ID
                        || (role == Role.PUZZLE
                                && Columns.comparisonKey(name).equals("type")
                                && !isPuzzle.test(get(role)));
                return isLabel ? -1 : recordColumns.of(role);
            }
        }
        return -1;
    }

    /**
     * Returns, for each kind of value such as the puzzle or the size, the name of the column to read it from. The
     * record's own column stays in use even if a folder name adds a similar column. For example, the puzzle is still
     * read from the record's "problem" column after the folder {@code puzzle=rgb} has added a "puzzle" column.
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

    /**
     * The fields of a record, together with the values that folder names and {@code --value} give to every record.
     * These values also fill the record's empty fields.
     */
    static final class Joined implements Fields {
        private final Fields recordFields;
        private final Layout layout;

        private Joined(Fields recordFields, Layout layout) {
            this.recordFields = recordFields;
            this.layout = layout;
        }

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
            return column >= recordFields.columns().count()
                    || (column >= 0
                            && !layout.fillers.get(column).isEmpty()
                            && FieldValues.value(recordFields.text(column)).isEmpty());
        }

        /** Throws if one of the record's fields contradicts the value in a folder's name. */
        void checkAgreement() throws BadRecord {
            for (FolderConstraint constraint : layout.constraints) {
                Span field = FieldValues.value(recordFields.text(constraint.column));
                if (!field.isEmpty() && !field.equals(constraint.value) && !isSameValue(constraint, field)) {
                    throw disagreement(constraint, field);
                }
            }
        }

        /**
         * Returns whether two different texts mean the same value, as {@code 3} and {@code 3.0} do. Boards are never
         * compared as numbers, because {@code 0011} and {@code 11} are different boards.
         */
        private boolean isSameValue(FolderConstraint constraint, Span field) {
            boolean holdsCells = Stream.of(Role.START, Role.TARGET, Role.MATRIX, Role.ATTEMPT)
                    .anyMatch(role -> recordFields.columns().of(role) == constraint.column);
            return !holdsCells && PartitionValues.areEqual(constraint.value, field);
        }

        private BadRecord disagreement(FolderConstraint constraint, Span field) {
            String header = recordFields.columns().names().get(constraint.column);
            String advice = recordFields.columns().find(constraint.name) >= 0
                    ? "move the file, or name its own folder as the input"
                    : "say which counts with --column";
            Role roleAtFault = Stream.of(Role.values())
                    .filter(role -> recordFields.columns().of(role) == constraint.column)
                    .findFirst()
                    .orElse(null);
            return new BadRecord(
                    FaultCode.OUT_OF_RANGE,
                    roleAtFault,
                    SafeText.text(header) + " is " + SafeText.quote(field) + ", but the folder says "
                            + SafeText.quote(constraint.name + "=" + constraint.value) + "; " + advice);
        }
    }
}
