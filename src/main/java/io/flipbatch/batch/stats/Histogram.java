package io.flipbatch.batch.stats;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Counts non-negative values in bins, by their first two digits. Each value below 100 has a separate bin. Larger values
 * share bins such as 120..129 and 1200..1299, so a bin is at most 10% wide.
 */
public final class Histogram {
    private static final int EXACT = 100;
    /**
     * The number of bins for each range such as 100..999 or 1000..9999. There is one bin for each pair of leading
     * digits, from 10 to 99.
     */
    private static final int PER_DECADE = 90;

    /** How many values lie between {@code from} and {@code to}, both included. */
    public record Bin(long from, long to, long count) {}

    private long[] counts = new long[0];
    private long count;
    private long sum;
    private long min = Long.MAX_VALUE;
    private long max;

    /** Restores a histogram from its {@link #bins} and {@link #sum}. */
    public static Histogram of(List<Bin> bins, long sum) {
        Histogram histogram = new Histogram();
        for (Bin bin : bins) {
            histogram.add(bin.from(), bin.count());
            histogram.max = bin.to();
        }
        histogram.sum = sum;
        return histogram;
    }

    public void add(long value, long times) {
        int index = index(value);
        reserve(index + 1);
        counts[index] += times;
        count += times;
        sum += value * times;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    void add(Histogram other) {
        reserve(other.counts.length);
        for (int i = 0; i < other.counts.length; i++) {
            counts[i] += other.counts[i];
        }
        count += other.count;
        sum += other.sum;
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    private void reserve(int length) {
        if (length > counts.length) {
            counts = Arrays.copyOf(counts, length);
        }
    }

    private static int index(long value) {
        long digits = value;
        int decades = 0;
        while (digits >= EXACT) {
            digits /= 10;
            decades++;
        }
        return (int) digits + decades * PER_DECADE;
    }

    private static long lowest(int index) {
        return index < EXACT ? index : 10 * lowest(index - PER_DECADE);
    }

    /**
     * Returns the bins that are not empty, in rising order. The first bin starts at the least value, and the last bin
     * ends at the greatest value.
     */
    public List<Bin> bins() {
        return IntStream.range(0, counts.length)
                .filter(i -> counts[i] > 0)
                .mapToObj(i -> new Bin(Math.max(min, lowest(i)), Math.min(max, lowest(i + 1) - 1), counts[i]))
                .toList();
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public long sum() {
        return sum;
    }

    /**
     * Returns the minimum, mean, percentiles and maximum, or null if there are no values. A percentile is given as the
     * middle of its bin.
     */
    public @Nullable Distribution distribution() {
        if (isEmpty()) {
            return null;
        }
        List<Bin> bins = bins();
        return new Distribution(min, (double) sum / count, percentile(bins, 50), percentile(bins, 99), max);
    }

    private long percentile(List<Bin> bins, int percent) {
        long seen = 0;
        for (Bin bin : bins) {
            seen += bin.count();
            if (100 * seen >= percent * count) {
                return (bin.from() + bin.to()) / 2;
            }
        }
        return max;
    }
}
