package io.flipbatch.batch.folder;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Distribution;
import io.flipbatch.batch.stats.Histogram;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of one puzzle, in the form that {@code summary.json} stores. When a summary is read, its totals are
 * recomputed from these statistics. The component names are JSON field names, so they must not change.
 */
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

    /**
     * A histogram in the form that {@code summary.json} stores. The nullable fields are null if it has no values.
     *
     * @param counts the count for each value, such as {@code 7}, or for each range, such as {@code 120..129}
     */
    record StoredHistogram(
            @Nullable Long min,
            @Nullable Double mean,
            @Nullable Long p50,
            @Nullable Long p99,
            @Nullable Long max,
            long sum,
            Map<String, Long> counts) {

        static StoredHistogram of(Histogram histogram) {
            Map<String, Long> counts = new LinkedHashMap<>();
            for (Histogram.Bin bin : histogram.bins()) {
                counts.put(bin.from() + (bin.to() > bin.from() ? ".." + bin.to() : ""), bin.count());
            }
            Distribution distribution = histogram.distribution();
            return distribution == null
                    ? new StoredHistogram(null, null, null, null, null, 0, counts)
                    : new StoredHistogram(
                            distribution.min(),
                            distribution.mean(),
                            distribution.p50(),
                            distribution.p99(),
                            distribution.max(),
                            histogram.sum(),
                            counts);
        }

        Histogram toHistogram() {
            List<Histogram.Bin> bins = new ArrayList<>();
            counts.forEach((range, count) -> {
                String[] ends = range.split("\\.\\.", 2);
                bins.add(new Histogram.Bin(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1]), count));
            });
            return Histogram.of(bins, sum);
        }
    }

    /** The counts for one board size, such as {@code 5x5}, or for a range of sizes, such as {@code 96..103}. */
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
