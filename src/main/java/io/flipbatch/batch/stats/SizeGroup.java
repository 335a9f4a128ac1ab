package io.flipbatch.batch.stats;

import io.flipbatch.puzzle.Size;
import java.util.function.IntBinaryOperator;

/**
 * The valid records of one size, or of a range of sizes.
 *
 * @param randomUnsolvable how many would be unsolvable, were they uniformly random
 */
public record SizeGroup(Size smallest, Size largest, long records, long unsolvable, double randomUnsolvable) {
    public static SizeGroup of(Size smallest, Size largest, long records, long unsolvable, double randomRate) {
        return new SizeGroup(smallest, largest, records, unsolvable, records * randomRate);
    }

    public SizeGroup plus(SizeGroup other) {
        return new SizeGroup(
                combine(smallest, other.smallest, Math::min),
                combine(largest, other.largest, Math::max),
                records + other.records,
                unsolvable + other.unsolvable,
                randomUnsolvable + other.randomUnsolvable);
    }

    private static Size combine(Size one, Size other, IntBinaryOperator sides) {
        int columns = sides.applyAsInt(one.columns(), other.columns());
        return one instanceof Size.Grid
                ? new Size.Grid(sides.applyAsInt(one.rows(), other.rows()), columns)
                : new Size.Row(columns);
    }

    /** {@code 5x5}, or {@code 96..103}. */
    public String label() {
        return smallest.equals(largest) ? smallest.toString() : smallest + ".." + largest;
    }

    public double unsolvableRate() {
        return (double) unsolvable / records;
    }

    public double randomUnsolvableRate() {
        return randomUnsolvable / records;
    }
}
