package io.flipbatch.batch.summary;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One puzzle's part of a summary. */
record StoredPuzzle(
        long records,
        long solved,
        long unsolvable,
        long unproven,
        long rejected,
        long mismatched,
        @Nullable Double unsolvableRate,
        @Nullable Double randomUnsolvableRate,
        StoredHistogram solveNanos,
        StoredHistogram answers,
        List<StoredSize> sizes) {

    record StoredSize(String size, long records, long unsolvable, double randomUnsolvableRate) {
        static StoredSize of(SizeGroup group) {
            return new StoredSize(group.label(), group.records(), group.unsolvable(), group.randomUnsolvableRate());
        }

        SizeGroup toGroup() {
            List<Size> ends = Stream.of(size.split("\\.\\."))
                    .map(end -> Size.parse(end).orElseThrow())
                    .toList();
            return SizeGroup.of(ends.get(0), ends.get(ends.size() - 1), records, unsolvable, randomUnsolvableRate);
        }
    }

    static StoredPuzzle of(PuzzleTally puzzle) {
        Counts counts = puzzle.counts();
        return new StoredPuzzle(
                counts.records(),
                counts.solved(),
                counts.unsolvable(),
                counts.unproven(),
                counts.rejected(),
                counts.mismatched(),
                counts.unsolvableRate(),
                puzzle.randomUnsolvableRate(),
                StoredHistogram.of(puzzle.solveNanos()),
                StoredHistogram.of(puzzle.answers()),
                puzzle.sizes().stream().map(StoredSize::of).toList());
    }

    void addTo(PuzzleTally puzzle) {
        puzzle.add(
                new Counts(solved, unsolvable, unproven, rejected, mismatched),
                answers.toHistogram(),
                solveNanos.toHistogram(),
                sizes.stream().map(StoredSize::toGroup).toList());
    }
}
