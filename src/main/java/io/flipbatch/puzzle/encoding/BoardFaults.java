package io.flipbatch.puzzle.encoding;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Creates the faults that are reported for the text of a board. A spreadsheet often damages a row of 0s and 1s by
 * treating it as a number. These methods recognise such damage, so that the message can name the real cause.
 */
public final class BoardFaults {
    /**
     * Matches what a spreadsheet makes of a row of 0s and 1s: {@code 1.01E+15}, {@code 101.0} or {@code 1,010}. Points
     * and commas are both accepted, because countries use them differently.
     */
    private static final Pattern SPREADSHEET_NUMBER =
            Pattern.compile("\\d([.,]\\d+)?[eE]\\+?\\d+|[01]+[.,]0+|1[01]{0,2}([.,][01]{3})+");

    /**
     * A text of this length or more is not matched against {@link #SPREADSHEET_NUMBER}, to save time on huge boards.
     */
    private static final int LONGEST_NUMBER = 400;

    private static final String EXPORT_AS_TEXT = "; go back to the original data, and export the column as text";

    private BoardFaults() {}

    /**
     * Returns the error for a board that contains the text {@code found} where a cell was expected. If a spreadsheet or
     * a wrong character encoding seems to have damaged the board, the message names that cause instead.
     */
    public static BadRecord badSymbol(Role role, Span text, String found, String expected, String advice) {
        if (text.length() < LONGEST_NUMBER
                && SPREADSHEET_NUMBER.matcher(text.toString()).matches()) {
            String reason = " is " + SafeText.quote(text) + ": a spreadsheet seems to have rewritten it as a number,"
                    + " losing digits or leading zeros";
            return new BadRecord(FaultCode.SPREADSHEET_DAMAGE, role, role + reason + EXPORT_AS_TEXT);
        }
        if (!text.isUtf8()) {
            return undecodable(role);
        }
        return new BadRecord(FaultCode.BAD_SYMBOL, role, role + " has " + found + "; expected " + expected, advice);
    }

    public static BadRecord undecodable(Role role) {
        return undecodable(role, role.toString());
    }

    /** Returns the fault for a field that is not valid UTF-8. The message calls the field {@code name}. */
    public static BadRecord undecodable(@Nullable Role role, String name) {
        String reason = name + " holds bytes that are not text in this encoding; name the file's own with --encoding";
        return new BadRecord(FaultCode.WRONG_ENCODING, role, reason);
    }

    /**
     * Returns the fault for a board of the wrong length. If the board is too short and looks like a number, such as
     * {@code 110} for a row of five bulbs, the message says that a spreadsheet may have dropped its leading zeros.
     */
    public static BadRecord wrongLength(Role role, Span text, boolean tooShort, String reason) {
        if (tooShort && readsAsNumber(text)) {
            String cause = ": a spreadsheet may have dropped its leading zeros";
            return new BadRecord(FaultCode.SPREADSHEET_DAMAGE, role, reason + cause + EXPORT_AS_TEXT);
        }
        return new BadRecord(FaultCode.WRONG_LENGTH, role, reason);
    }

    /**
     * Returns whether the text has only 0s and 1s and no leading zero, like {@code 110}. A spreadsheet may have made
     * such a text from {@code 00110}, by treating it as a number.
     */
    private static boolean readsAsNumber(Span text) {
        return !text.isEmpty() && (text.length() == 1 || text.at(0) == '1') && text.allMatch(b -> b == '0' || b == '1');
    }

    /**
     * Returns the error for a start and a target of different sizes. If both are single rows, the shorter row is
     * reported as the bad field, since a spreadsheet may have dropped its leading zeros.
     */
    static BadRecord unequalSizes(Span start, Size startSize, Span target, Size targetSize) {
        if (startSize instanceof Size.Grid) {
            return new BadRecord(
                    FaultCode.WRONG_LENGTH, Role.TARGET, "target is " + targetSize + ", but start is " + startSize);
        }
        return startSize.cells() < targetSize.cells()
                ? shorterRow(Role.START, start, startSize, Role.TARGET, targetSize)
                : shorterRow(Role.TARGET, target, targetSize, Role.START, startSize);
    }

    private static BadRecord shorterRow(Role role, Span text, Size size, Role other, Size otherSize) {
        String reason = role + " has " + Phrases.count(size.cells(), "cell") + ", but " + other + " has ";
        return wrongLength(role, text, true, reason + Phrases.number(otherSize.cells()));
    }
}
