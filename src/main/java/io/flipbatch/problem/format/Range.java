package io.flipbatch.problem.format;

import io.flipbatch.text.Phrases;

/** The whole numbers from {@code min} to {@code max}. */
public record Range(int min, int max) {
    /** The {@code max} of a range that has no stated end. */
    public static final int OPEN = Integer.MAX_VALUE;

    public static final Range ONE = new Range(1, 1);

    public boolean contains(long value) {
        return value >= min && value <= max;
    }

    public boolean isFixed() {
        return min == max;
    }

    /** The number of this range that is nearest to {@code value}. */
    public int nearest(int value) {
        return Math.max(min, Math.min(max, value));
    }

    /** The part of this range that another covers. */
    public Range part(Range other) {
        return new Range(nearest(other.min), nearest(other.max));
    }

    /** What to say of a number, called {@code name}, that is not in this range. */
    public String refusal(String name, String number) {
        return name + " is " + number + "; expected " + (max == OPEN ? min + " to " + Phrases.number(max) : this);
    }

    /** {@code 10}, {@code 2 to 18} or {@code at least 1}. */
    @Override
    public String toString() {
        return max == OPEN
                ? "at least " + Phrases.number(min)
                : Phrases.number(min) + (isFixed() ? "" : " to " + Phrases.number(max));
    }
}
