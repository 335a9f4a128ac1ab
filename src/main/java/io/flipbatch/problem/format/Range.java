package io.flipbatch.problem.format;

import io.flipbatch.text.Phrases;

/** An inclusive range of integers, such as the board widths or the numbers of cases that a problem allows. */
public record Range(int min, int max) {
    /** A range uses this value as its {@code max} if it has no upper limit, as in {@code cases = "1.."}. */
    public static final int OPEN = Integer.MAX_VALUE;

    public static final Range ONE = new Range(1, 1);

    public boolean contains(long value) {
        return value >= min && value <= max;
    }

    public boolean isFixed() {
        return min == max;
    }

    /** Returns the number in this range that is nearest to {@code value}. */
    public int nearest(int value) {
        return Math.max(min, Math.min(max, value));
    }

    /**
     * Returns the intersection of this range and another. If they do not overlap, it falls back to the single number in
     * this range that is nearest to the other range. For example, 1..5 and 8..9 give 5..5.
     */
    public Range intersect(Range other) {
        return new Range(nearest(other.min), nearest(other.max));
    }

    /** Returns the error message for a number outside this range, such as "N is 19; expected 2 to 18". */
    public String errorFor(String name, String number) {
        return name + " is " + number + "; expected " + (max == OPEN ? min + " to " + Phrases.number(max) : this);
    }

    /** Returns this range in words, such as {@code 10}, {@code 2 to 18} or {@code at least 1}. */
    @Override
    public String toString() {
        return max == OPEN
                ? "at least " + Phrases.number(min)
                : Phrases.number(min) + (isFixed() ? "" : " to " + Phrases.number(max));
    }
}
