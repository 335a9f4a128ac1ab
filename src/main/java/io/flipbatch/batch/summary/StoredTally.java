package io.flipbatch.batch.summary;

import io.flipbatch.batch.stats.Attempts;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Example;
import io.flipbatch.batch.stats.Examples;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.puzzle.Cause;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tally as the fields of a {@code summary.json}, and back without loss. */
record StoredTally(
        long records,
        long solved,
        long unsolvable,
        long unproven,
        long rejected,
        long mismatched,
        @Nullable Double unsolvableRate,
        Map<String, StoredPuzzle> puzzles,
        Map<String, StoredExamples> rejects,
        StoredExamples mismatches,
        long checked,
        @Nullable StoredColumns columns,
        @Nullable Attempts attempts) {

    record StoredExamples(long count, List<Example> first) {
        static StoredExamples of(Examples examples) {
            return new StoredExamples(examples.count(), examples.first());
        }

        void addTo(Examples examples) {
            examples.add(count, first);
        }
    }

    static StoredTally of(Tally tally) {
        Counts counts = tally.counts();
        Map<String, StoredPuzzle> puzzles = new LinkedHashMap<>();
        tally.puzzles().forEach((name, puzzle) -> puzzles.put(name, StoredPuzzle.of(puzzle)));
        Map<String, StoredExamples> rejects = new LinkedHashMap<>();
        tally.rejects().forEach((cause, examples) -> rejects.put(key(cause), StoredExamples.of(examples)));
        return new StoredTally(
                counts.records(),
                counts.solved(),
                counts.unsolvable(),
                counts.unproven(),
                counts.rejected(),
                counts.mismatched(),
                counts.unsolvableRate(),
                puzzles,
                rejects,
                StoredExamples.of(tally.mismatches()),
                tally.checked(),
                StoredColumns.of(tally.columns()),
                graded(tally.attempts().counts()));
    }

    /** The counts, or null where no attempt was graded. */
    static @Nullable Attempts graded(Attempts attempts) {
        return attempts.count() == 0 ? null : attempts;
    }

    Tally toTally() {
        Tally tally = new Tally();
        puzzles.forEach((name, puzzle) -> puzzle.addTo(tally.of(name)));
        for (Cause cause : Cause.values()) {
            StoredExamples examples = rejects.get(key(cause));
            if (examples != null) {
                examples.addTo(tally.rejectsFor(cause));
            }
        }
        mismatches.addTo(tally.mismatches());
        tally.addChecked(checked);
        if (columns != null) {
            tally.addColumns(columns.toUse());
        }
        if (attempts != null) {
            tally.attempts().add(attempts);
        }
        return tally;
    }

    private static String key(Cause cause) {
        return cause.toString().replace(' ', '-');
    }
}
