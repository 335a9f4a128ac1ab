package io.flipbatch.batch.stats;

import io.flipbatch.puzzle.Size;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntBinaryOperator;

/**
 * The counts of the valid records of one size, or of a range of sizes.
 *
 * @param randomUnsolvable how many of the records would be unsolvable if they were uniformly random. It is a decimal,
 *     because a sum of doubles would depend on the order in which the threads finish
 */
public record SizeGroup(Size smallest, Size largest, long records, long unsolvable, BigDecimal randomUnsolvable) {
    private static final int PLACES = 15;

    /**
     * A rate of 1 (100%) equals this many units. Rates are rounded to whole units, so that their sum is exact and does
     * not depend on the order of addition.
     */
    static final long UNITS = (long) Math.pow(10, PLACES);

    public static SizeGroup of(Size smallest, Size largest, long records, long unsolvable, double randomRate) {
        BigDecimal rate = BigDecimal.valueOf(units(randomRate), PLACES);
        return new SizeGroup(smallest, largest, records, unsolvable, rate.multiply(BigDecimal.valueOf(records)));
    }

    /**
     * Returns the group for a single board size.
     *
     * @param units the sum, over the records, of the chance that a random board is unsolvable, in {@link #UNITS}
     */
    static SizeGroup ofUnits(Size size, long records, long unsolvable, long units) {
        return new SizeGroup(size, size, records, unsolvable, BigDecimal.valueOf(units, PLACES));
    }

    static long units(double rate) {
        return Math.round(rate * UNITS);
    }

    public SizeGroup plus(SizeGroup other) {
        return new SizeGroup(
                combine(smallest, other.smallest, Math::min),
                combine(largest, other.largest, Math::max),
                records + other.records,
                unsolvable + other.unsolvable,
                randomUnsolvable.add(other.randomUnsolvable));
    }

    private static Size combine(Size first, Size second, IntBinaryOperator sides) {
        int columns = sides.applyAsInt(first.columns(), second.columns());
        return first instanceof Size.Grid
                ? new Size.Grid(sides.applyAsInt(first.rows(), second.rows()), columns)
                : new Size.Row(columns);
    }

    /** Returns the size or range as text, such as {@code 5x5} or {@code 96..103}. */
    public String label() {
        // Comparing the cell counts is enough here, because no side of the smallest size is longer than the same side
        // of the largest. Calling the generated equals method of a Java record would add 10 ms to the start of a run.
        return smallest.cells() == largest.cells() ? smallest.toString() : smallest + ".." + largest;
    }

    public double unsolvableRate() {
        return (double) unsolvable / records;
    }

    public double randomUnsolvableRate() {
        return randomUnsolvable
                .divide(BigDecimal.valueOf(records), RoundingMode.HALF_EVEN)
                .doubleValue();
    }
}
