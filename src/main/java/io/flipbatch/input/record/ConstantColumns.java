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
import java.util.Arrays;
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
 * Columns that hold one value for all the records of an input, and follow the records' own. Where a record has a field
 * of the same name or role, a constant fills it if it is empty. If it is not, a folder's must agree with it.
 * Thread-safe.
 */
final class ConstantColumns {
    private static final int MOST_KINDS_KEPT = 64;

    /** A constant, and the record's own column that says the same thing. */
    private record Pair(String name, Span value, int column) {}

    /**
     * How the constants join one kind of record.
     *
     * @param fillers for each of {@code all}, the text that stands in for an empty field
     */
    private record Layout(Columns all, List<Span> fillers, List<Pair> pairs) {}

    private final Map<String, String> values;
    private final Set<String> defaults = new HashSet<>();
    private final Map<Role, String> chosen;
    private final Predicate<Span> isPuzzle;
    private final Columns columns;
    private final BoundedCache<Columns, Layout> layouts = BoundedCache.ofCount(MOST_KINDS_KEPT);

    /** With the values that folders give, by their names, and those that the user gives. */
    ConstantColumns(Map<String, String> ofFolders, ReadOptions options, Predicate<Span> isPuzzle) {
        values = new LinkedHashMap<>(ofFolders);
        chosen = options.columns();
        this.isPuzzle = isPuzzle;
        Columns taken = new Columns(List.copyOf(ofFolders.keySet()), chosen);
        options.values().forEach((role, text) -> {
            if (!taken.has(role)) {
                String header = Columns.headers(role, chosen).get(0);
                values.put(header, text);
                defaults.add(header);
            }
        });
        columns = new Columns(List.copyOf(values.keySet()), chosen);
    }

    /** The value for a role, or an empty one. */
    Span get(Role role) {
        return columns.has(role) ? Span.of(values.getOrDefault(columns.name(role), "")) : Span.EMPTY;
    }

    Columns addTo(Columns own) {
        return layout(own).all;
    }

    Joined addTo(Fields own) {
        return own instanceof Joined already ? already : new Joined(own, layout(own.columns()));
    }

    private Layout layout(Columns own) {
        return layouts.get(own, this::lay);
    }

    private Layout lay(Columns own) {
        List<String> names = new ArrayList<>(own.names());
        List<Span> fillers =
                new ArrayList<>(own.names().stream().map(name -> Span.EMPTY).toList());
        List<Pair> pairs = new ArrayList<>();
        values.forEach((name, text) -> {
            Span value = Span.of(text);
            int namesake = own.find(name);
            int column = namesake >= 0 ? namesake : rival(name, own);
            if (column >= 0 && !value.isEmpty()) {
                fillers.set(column, value);
                pairs.addAll(defaults.contains(name) ? List.of() : List.of(new Pair(name, value, column)));
            }
            if (namesake < 0 && (column < 0 || !defaults.contains(name))) {
                names.add(name);
                fillers.add(value);
            }
        });
        Set<String> nested = IntStream.range(0, own.count())
                .filter(column -> !own.isTopLevel(column))
                .mapToObj(own.names()::get)
                .collect(toSet());
        return new Layout(new Columns(names, nested, keepingRoles(own)), fillers, pairs);
    }

    /** The record's own column for the role that a constant would play, or -1. */
    private int rival(String name, Columns own) {
        for (Role role : Role.values()) {
            if (columns.has(role) && columns.name(role).equals(name)) {
                // Beside the record's own id and puzzle, name=spring and type=train are mere labels.
                boolean isLabel = role == Role.ID
                        || (role == Role.PUZZLE && Columns.key(name).equals("type") && !isPuzzle.test(get(role)));
                return isLabel ? -1 : own.of(role);
            }
        }
        return -1;
    }

    /** A choice of headers under which no constant takes a role from one of the record's own columns. */
    private Map<Role, String> keepingRoles(Columns own) {
        Map<Role, String> kept = new HashMap<>(chosen);
        for (Role role : Role.values()) {
            if (own.has(role) && (columns.has(role) || chosen.containsKey(role))) {
                kept.put(role, own.name(role));
            }
        }
        return kept;
    }

    /** A record's fields with the constants. */
    static final class Joined implements Fields {
        private final Fields own;
        private final Layout layout;

        private Joined(Fields own, Layout layout) {
            this.own = own;
            this.layout = layout;
        }

        @Override
        public Columns columns() {
            return layout.all;
        }

        @Override
        public Span text(int column) {
            return isConstant(column) ? layout.fillers.get(column) : own.text(column);
        }

        @Override
        public @Nullable Span json(int column) {
            return isConstant(column) ? null : own.json(column);
        }

        @Override
        public boolean isQuoted(int column) {
            return !isConstant(column) && own.isQuoted(column);
        }

        private boolean isConstant(int column) {
            return column >= own.columns().count()
                    || (column >= 0
                            && !layout.fillers.get(column).isEmpty()
                            && FieldValues.value(own.text(column)).isEmpty());
        }

        /** Throws if the record says one thing and a constant another. */
        void checkAgreement() throws BadRecord {
            for (Pair pair : layout.pairs) {
                Span field = FieldValues.value(own.text(pair.column));
                if (!field.isEmpty() && !field.equals(pair.value) && !isSameValue(pair, field)) {
                    throw disagreement(pair, field);
                }
            }
        }

        /** Returns whether two different texts are one value. Cells are no number: 0011 is another board than 11. */
        private boolean isSameValue(Pair pair, Span field) {
            boolean holdsCells = Stream.of(Role.START, Role.TARGET, Role.MATRIX, Role.ATTEMPT)
                    .anyMatch(role -> own.columns().of(role) == pair.column);
            return !holdsCells && PartitionValues.areEqual(pair.value, field);
        }

        private BadRecord disagreement(Pair pair, Span field) {
            String header = own.columns().names().get(pair.column);
            String advice = own.columns().find(pair.name) >= 0
                    ? "move the file, or name its own folder as the input"
                    : "say which counts with --column";
            return new BadRecord(
                    FaultCode.OUT_OF_RANGE,
                    Arrays.stream(Role.values())
                            .filter(role -> own.columns().of(role) == pair.column)
                            .findFirst()
                            .orElse(null),
                    SafeText.text(header) + " is " + SafeText.quote(field) + ", but the folder says "
                            + SafeText.quote(pair.name + "=" + pair.value) + "; " + advice);
        }
    }
}
