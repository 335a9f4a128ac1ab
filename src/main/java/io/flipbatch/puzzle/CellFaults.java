package io.flipbatch.puzzle;

import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.regex.Pattern;

/** The faults that any puzzle's cells can have, and the marks that a spreadsheet leaves on cells of 0 and 1. */
public final class CellFaults {
    /** {@code 1.01E+15}, {@code 101.0} or {@code 1,010}, in any country's punctuation. */
    private static final Pattern NUMBER =
            Pattern.compile("\\d([.,]\\d+)?[eE]\\+?\\d+|[01]+[.,]0+|1[01]{0,2}([.,][01]{3})+");

    private static final int LONGEST_NUMBER = 400;
    private static final String REMEDY = "; export the column as text";

    private CellFaults() {}

    /** The fault of a cell whose byte number {@code index}, at the place {@code where}, is no symbol. */
    public static BadRecord badSymbol(Role role, Span cell, int index, String where, String expected) {
        if (cell.length() < LONGEST_NUMBER && NUMBER.matcher(cell.toString()).matches()) {
            String reason = " is " + Visible.quote(cell) + ": a spreadsheet seems to have rewritten it as a number,"
                    + " losing digits or leading zeros";
            return new BadRecord(Cause.SPREADSHEET_DAMAGE, role, role + reason + REMEDY);
        }
        if (!cell.isUtf8()) {
            return undecodable(role);
        }
        String found = Visible.name(cell.codePointAt(index));
        return new BadRecord(
                Cause.BAD_SYMBOL, role, role + " has " + found + " at " + where + "; expected " + expected);
    }

    public static BadRecord undecodable(Role role) {
        return new BadRecord(
                Cause.WRONG_ENCODING,
                role,
                role + " holds bytes that are not text in this encoding; name the file's own with --encoding");
    }

    /** The fault of a cell of the wrong length, which may be {@code tooShort} because it lost its leading zeros. */
    public static BadRecord wrongLength(Role role, Span cell, boolean tooShort, String reason) {
        return tooShort && readsAsNumber(cell)
                ? new BadRecord(
                        Cause.SPREADSHEET_DAMAGE,
                        role,
                        reason + ": a spreadsheet may have dropped its leading zeros" + REMEDY)
                : new BadRecord(Cause.WRONG_LENGTH, role, reason);
    }

    /** Whether the cell is 0s and 1s as a number is written: with no leading zero. */
    public static boolean readsAsNumber(Span cell) {
        return !cell.isEmpty() && (cell.length() == 1 || cell.at(0) == '1') && cell.allMatch(b -> b == '0' || b == '1');
    }

    /** Checks that a row's target, of valid symbols, is as long as its start. */
    public static void requireSameLength(Span start, Span target) throws BadRecord {
        if (start.length() != target.length()) {
            boolean startIsShort = start.length() < target.length();
            Span shorter = startIsShort ? start : target;
            Role role = startIsShort ? Role.START : Role.TARGET;
            String other = startIsShort ? "target has " : "start has ";
            String reason = role + " has " + Words.count(shorter.length(), "cell") + ", but " + other
                    + Words.number(Math.max(start.length(), target.length()));
            throw wrongLength(role, shorter, true, reason);
        }
    }
}
