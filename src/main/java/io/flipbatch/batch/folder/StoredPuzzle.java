package io.flipbatch.batch.folder;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Distribution;
import io.flipbatch.batch.stats.Histogram;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.io.Json;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of one puzzle, in the form that {@code summary.json} stores. In the file, these fields follow the
 * puzzle's record counts. The component names are JSON field names, so they must not change.
 */
record StoredPuzzle(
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

    /** Returns the JSON object for a puzzle: its record counts, and then the fields of this record. */
    static Map<String, Object> toJson(PuzzleTally puzzle) {
        StoredPuzzle details = new StoredPuzzle(
                puzzle.randomUnsolvableRate(),
                StoredHistogram.of(puzzle.solveNanos()),
                StoredHistogram.of(puzzle.answers()),
                puzzle.sizes().stream().map(StoredSize::of).toList());
        return Json.merge(Summary.fields(puzzle.counts()), details);
    }

    /** Adds the statistics in a JSON object, which {@link #toJson} made, to a puzzle's tally. */
    static void addTo(PuzzleTally puzzle, Map<String, Object> json) {
        StoredPuzzle details = Json.extract(StoredPuzzle.class, json);
        List<SizeGroup> sizes = details.sizes.stream().map(StoredSize::toGroup).toList();
        Counts counts = Json.extract(Counts.class, json);
        puzzle.add(counts, details.answers.toHistogram(), details.solveNanos.toHistogram(), sizes);
    }
}
