package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.ExampleRecord;
import io.flipbatch.batch.stats.ExampleRecords;
import io.flipbatch.batch.stats.GroupFigures;
import io.flipbatch.batch.stats.GroupTally;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.stats.VerdictCounts;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.puzzle.Role;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of an input or a run ({@link Tally}), in the form that {@code summary.json} stores. The total record
 * counts are stored separately. When a later run skips an unchanged input, it reads these statistics back instead of
 * computing them again. The component names are JSON field names, so they must not change.
 */
record StoredTally(
        Map<String, StoredPuzzle> puzzles,
        Map<String, StoredExamples> rejects,
        StoredExamples mismatches,
        long checked,
        @Nullable StoredColumns columns,
        @Nullable VerdictCounts attempts,
        @Nullable String groupBy,
        @Nullable Map<String, StoredGroup> groups) {
    /** The counts for the records that have the same value in the {@code --group-by} column. */
    record StoredGroup(
            long records,
            long solved,
            long unsolvable,
            long unproven,
            long rejected,
            long mismatched,
            @Nullable Double unsolvableRate,
            @Nullable VerdictCounts attempts) {
        static StoredGroup of(GroupFigures group) {
            Counts counts = group.counts();
            return new StoredGroup(
                    counts.records(),
                    counts.solved(),
                    counts.unsolvable(),
                    counts.unproven(),
                    counts.rejected(),
                    counts.mismatched(),
                    counts.unsolvableRate(),
                    graded(group.attempts()));
        }

        GroupFigures toFigures() {
            return new GroupFigures(
                    new Counts(solved, unsolvable, unproven, rejected, mismatched),
                    requireNonNullElse(attempts, VerdictCounts.NONE));
        }
    }

    /**
     * The input columns that flipbatch read, listed by purpose (such as "board" or "id"), and the columns that it
     * ignored.
     */
    record StoredColumns(Map<String, List<String>> used, List<String> ignored) {
        static StoredColumns of(ColumnUse use) {
            return new StoredColumns(convert(use.used(), List::copyOf), use.ignored());
        }

        ColumnUse toUse() {
            Map<Role, List<String>> roles = new EnumMap<>(Role.class);
            used.forEach((role, names) -> roles.put(Role.valueOf(role.toUpperCase(Locale.ROOT)), List.copyOf(names)));
            return new ColumnUse(roles, List.copyOf(ignored));
        }
    }

    /** The number of records with one kind of fault, and the first few of those records. */
    record StoredExamples(long count, List<ExampleRecord> first) {
        static StoredExamples of(ExampleRecords examples) {
            return new StoredExamples(examples.count(), examples.first());
        }
    }

    static StoredTally of(Tally tally) {
        GroupTally groups = tally.groups();
        return new StoredTally(
                convert(tally.puzzles(), StoredPuzzle::of),
                convert(tally.rejects(), StoredExamples::of),
                StoredExamples.of(tally.mismatches()),
                tally.checked(),
                StoredColumns.of(tally.columns()),
                graded(tally.attempts().counts()),
                groups == null ? null : groups.column(),
                groups == null || groups.hasOverflowed() ? null : convert(groups.figures(), StoredGroup::of));
    }

    /** Returns a copy of the map in the same order, with each key as text and each value converted. */
    private static <V, S> Map<String, S> convert(Map<?, V> map, Function<V, S> toStored) {
        Map<String, S> stored = new LinkedHashMap<>();
        map.forEach((key, value) -> stored.put(key.toString(), toStored.apply(value)));
        return stored;
    }

    /** Returns {@code attempts}, or null if it counts no attempts at all. */
    static @Nullable VerdictCounts graded(VerdictCounts attempts) {
        return attempts.count() == 0 ? null : attempts;
    }

    Tally toTally() {
        Tally tally = new Tally();
        puzzles.forEach((name, puzzle) -> puzzle.addTo(tally.forPuzzle(name)));
        for (FaultCode cause : FaultCode.values()) {
            StoredExamples examples = rejects.get(cause.toString());
            if (examples != null) {
                tally.rejectsFor(cause).add(examples.count, examples.first);
            }
        }
        tally.mismatches().add(mismatches.count, mismatches.first);
        tally.addChecked(checked);
        if (columns != null) {
            tally.addColumns(columns.toUse());
        }
        if (attempts != null) {
            tally.attempts().add(attempts);
        }
        if (groupBy != null && groups != null) {
            GroupTally grouped = tally.groupsBy(groupBy);
            groups.forEach((value, group) -> grouped.add(value, group.toFigures()));
        }
        return tally;
    }
}
