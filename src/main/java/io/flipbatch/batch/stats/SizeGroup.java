package io.flipbatch.batch.stats;

import io.flipbatch.puzzle.Size;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntBinaryOperator;

/**
 * Counts the valid records whose boards have one size, such as 5x5, or a size within a range, such as 96..103.
 *
 * @param randomUnsolvable the expected number of unsolvable boards if all of these boards were random. It is a
 *     BigDecimal so that sums are exact. A sum of doubles would depend on the order in which the threads finish
 */
public record SizeGroup(Size smallest, Size largest, long records, long unsolvable, BigDecimal randomUnsolvable) {
    private static final int PLACES = 15;

    /**
     * The scale for storing a probability as a whole number: 0.5 is stored as {@code UNITS / 2}. Unlike doubles, whole
     * numbers give exactly the same sum in any order.
     */
    static final long UNITS = (long) Math.pow(10, PLACES);

    public static SizeGroup of(Size smallest, Size largest, long records, long unsolvable, double randomRate) {
        BigDecimal rate = BigDecimal.valueOf(units(randomRate), PLACES);
        return new SizeGroup(smallest, largest, records, unsolvable, rate.multiply(BigDecimal.valueOf(records)));
    }

    /**
     * Returns the counts for records that all have the same board size.
     *
     * @param randomUnits how many of the boards would be unsolvable by chance, as a fixed-point number in which {@link
     *     #UNITS} means 1. Four boards with a 50% chance each give {@code 2 * UNITS}
     */
    static SizeGroup ofUnits(Size size, long records, long unsolvable, long randomUnits) {
        return new SizeGroup(size, size, records, unsolvable, BigDecimal.valueOf(randomUnits, PLACES));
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
        // Show a single size, and not a range, if smallest and largest are equal. Comparing their cell counts is
        // enough, because smallest is never wider or taller than largest. The obvious equals() is avoided because the
        // first call to a Java record's generated equals method takes 10 ms.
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
