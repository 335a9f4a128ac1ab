package io.flipbatch.input;

import io.flipbatch.text.Span;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways in which spreadsheets and data frames write a field's value. */
public final class FieldValues {
    /** How R, Python, spreadsheets and databases write an empty field. None of these is longer than four bytes. */
    private static final Set<String> NOTHING = Set.of("na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n");

    private static final int LONGEST_NUMBER = 32;
    /** {@code 1,000} and {@code 1.000} are one in some countries and a thousand in others. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]000");

    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([.,' \u00A0\u202F])\\d{3}(\\1\\d{3})*");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d+([.,]\\d+)?([eE]\\+?\\d{1,2})?");

    /** The first bytes that need no second look. A table, because comparisons would branch on a random symbol. */
    private static final boolean[] IS_PLAIN = new boolean[256];

    static {
        for (int b = ' ' + 1; b < IS_PLAIN.length; b++) {
            IS_PLAIN[b] = "'=Nn<\\".indexOf(b) < 0;
        }
    }

    private FieldValues() {}

    /** The value in a field: without the spaces round it, and out of {@code '0011} or {@code ="0011"}. */
    public static Span value(Span field) {
        boolean bare = field.isEmpty() || (IS_PLAIN[field.at(0) & 0xFF] && field.at(field.length() - 1) > ' ');
        // Half of all Lights Out boards start with #, so #N/A is recognised by its length and its slash instead.
        boolean mayBeExcelError = field.length() == "#N/A".length() && field.at(2) == '/';
        return bare && !mayBeExcelError ? field : unwrap(field.strip());
    }

    private static Span unwrap(Span text) {
        if (text.isEmpty()) {
            return text;
        }
        return switch (text.at(0)) {
            case '\'' -> text.slice(1, text.length());
            case '=' -> isTextFormula(text) ? text.slice(2, text.length() - 1) : text;
            case 'N', 'n', '#', '<', '\\' -> meansNothing(text) ? Span.EMPTY : text;
            default -> text;
        };
    }

    private static boolean isTextFormula(Span text) {
        return text.length() >= 3 && text.at(1) == '"' && text.at(text.length() - 1) == '"';
    }

    private static boolean meansNothing(Span text) {
        return text.length() <= "null".length()
                && NOTHING.contains(text.toString().toLowerCase(Locale.ROOT));
    }

    /** The whole number in {@code 3}, {@code 3.0}, {@code 1e+05} or {@code 49,873}; empty for anything else. */
    public static OptionalLong wholeNumber(Span value) {
        int plain = value.digits();
        if (plain >= 0) {
            return OptionalLong.of(plain);
        }
        if (value.length() == 2 && value.at(0) == '-' && value.at(1) == '1') {
            return OptionalLong.of(-1);
        }
        // Some locales write a true minus sign.
        String text = value.head(LONGEST_NUMBER).replace('−', '-');
        if (value.length() > LONGEST_NUMBER || AMBIGUOUS.matcher(text).matches()) {
            return OptionalLong.empty();
        }
        String digits = GROUPED.matcher(text).matches() ? text.replaceAll("\\D", "") : text;
        try {
            return DECIMAL.matcher(digits).matches()
                    ? OptionalLong.of(new BigDecimal(digits.replace(',', '.')).longValueExact())
                    : OptionalLong.empty();
        } catch (ArithmeticException notWhole) {
            return OptionalLong.empty();
        }
    }
}
