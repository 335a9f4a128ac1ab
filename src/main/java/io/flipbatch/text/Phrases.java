package io.flipbatch.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Formats numbers and lists for messages and reports. The result is English, whatever the machine's locale is. */
public final class Phrases {
    /** The text that a table shows in place of a figure that does not exist. */
    public static final String NONE = "-";

    private Phrases() {}

    /** Returns a number with commas between the thousands, such as {@code 70,001}. */
    public static String number(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** Returns a count with its noun in the singular or plural, such as {@code 1 record} or {@code 2 records}. */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /**
     * Formats a share from 0 to 1 as a percentage, such as {@code 66.7%}. A share that is only close to 0 or 1 is
     * written as {@code <0.1%} or {@code >99.9%}, so that one failure in a million is not hidden by rounding.
     */
    public static String percent(@Nullable Double share) {
        if (share == null) {
            return NONE;
        }
        if (share > 0 && share < 0.0005) {
            return "<0.1%";
        }
        return share < 1 && share >= 0.9995 ? ">99.9%" : decimal(100 * share, 1) + "%";
    }

    /** Formats a duration in a unit that suits it, such as {@code 850 ns}, {@code 1.5 ms} or {@code 2 min 05 s}. */
    public static String duration(double nanos) {
        if (nanos < 1e3) {
            return Math.round(nanos) + " ns";
        }
        if (nanos < 1e9) {
            return nanos < 1e6 ? decimal(nanos / 1e3, 1) + " µs" : decimal(nanos / 1e6, 1) + " ms";
        }
        long seconds = Math.round(nanos / 1e9);
        if (seconds < 60) {
            return decimal(nanos / 1e9, 2) + " s";
        }
        return String.format(Locale.ROOT, "%d min %02d s", seconds / 60, seconds % 60);
    }

    /** Returns the value rounded to the given number of decimal places, with halves rounded up. */
    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** Joins one or more choices with commas and a final "or", as in {@code R, G or B}. */
    public static String either(List<String> choices) {
        int last = choices.size() - 1;
        return last == 0 ? choices.get(0) : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
    }

    /** Lists the characters of a string as choices, so that {@code RGB} becomes {@code R, G or B}. */
    public static String either(String symbols) {
        return either(symbols.chars().mapToObj(Character::toString).toList());
    }
}
