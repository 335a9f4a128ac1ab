package io.flipbatch.batch.summary;

import io.flipbatch.batch.stats.Histogram;
import io.flipbatch.batch.stats.Spread;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A histogram in a summary. The figures are null where it is empty.
 *
 * @param counts by value, as in {@code 7}, or by range, as in {@code 120..129}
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
        Spread spread = histogram.spread();
        return spread == null
                ? new StoredHistogram(null, null, null, null, null, 0, counts)
                : new StoredHistogram(
                        spread.min(), spread.mean(), spread.p50(), spread.p99(), spread.max(), histogram.sum(), counts);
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
