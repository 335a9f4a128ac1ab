package io.flipbatch.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers and lists as messages and reports write them, the same in every locale. */
public final class Phrases {
    /** What stands in a table for a figure that does not exist. */
    public static final String NONE = "-";

    private Phrases() {}

    /** {@code 70,001}. */
    public static String number(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** {@code 1 record}, {@code 2 records}. */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** {@code 66.7%}. A share just short of none or all is not rounded to it. */
    public static String percent(@Nullable Double share) {
        if (share == null) {
            return NONE;
        }
        if (share > 0 && share < 0.0005) {
            return "<0.1%";
        }
        return share < 1 && share >= 0.9995 ? ">99.9%" : decimal(100 * share, 1) + "%";
    }

    /** {@code 850 ns}, {@code 1.5 ms}, {@code 2 min 05 s}. */
    public static String duration(double nanos) {
        if (nanos < 1e3) {
            return Math.round(nanos) + " ns";
        }
        if (nanos < 1e9) {
            return nanos < 1e6 ? decimal(nanos / 1e3, 1) + " µs" : decimal(nanos / 1e6, 1) + " ms";
        }
        long seconds = Math.round(nanos / 1e9);
        return seconds < 60
                ? decimal(nanos / 1e9, 2) + " s"
                : seconds / 60 + (seconds % 60 < 10 ? " min 0" : " min ") + seconds % 60 + " s";
    }

    /** The value, rounded to a number of decimal places. */
    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** {@code R, G or B}. */
    public static String either(List<String> choices) {
        int last = choices.size() - 1;
        return last == 0 ? choices.get(0) : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
    }

    /** The characters of {@code symbols} as alternatives. */
    public static String either(String symbols) {
        return either(symbols.chars().mapToObj(Character::toString).toList());
    }
}
