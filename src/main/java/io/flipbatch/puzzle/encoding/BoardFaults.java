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

/** The faults in a board's text, among them the marks that a spreadsheet leaves on a row of 0s and 1s. */
public final class BoardFaults {
    /** {@code 1.01E+15}, {@code 101.0} or {@code 1,010}, in any country's punctuation. */
    private static final Pattern NUMBER =
            Pattern.compile("\\d([.,]\\d+)?[eE]\\+?\\d+|[01]+[.,]0+|1[01]{0,2}([.,][01]{3})+");

    private static final int LONGEST_NUMBER = 400;
    private static final String REMEDY = "; export the column as text";

    private BoardFaults() {}

    /** The fault of a text in which something was {@code found} that is no cell. */
    public static BadRecord badSymbol(Role role, Span text, String found, String expected, String advice) {
        if (text.length() < LONGEST_NUMBER && NUMBER.matcher(text.toString()).matches()) {
            String reason = " is " + SafeText.quote(text) + ": a spreadsheet seems to have rewritten it as a number,"
                    + " losing digits or leading zeros";
            return new BadRecord(FaultCode.SPREADSHEET_DAMAGE, role, role + reason + REMEDY);
        }
        if (!text.isUtf8()) {
            return undecodable(role);
        }
        return new BadRecord(FaultCode.BAD_SYMBOL, role, role + " has " + found + "; expected " + expected, advice);
    }

    public static BadRecord undecodable(Role role) {
        return undecodable(role, role.toString());
    }

    /** The fault of a field, which the message calls {@code name}, that is not UTF-8. */
    public static BadRecord undecodable(@Nullable Role role, String name) {
        return new BadRecord(
                FaultCode.WRONG_ENCODING,
                role,
                name + " holds bytes that are not text in this encoding; name the file's own with --encoding");
    }

    /** The fault of a text of the wrong length, which may be {@code tooShort} because it lost its leading zeros. */
    public static BadRecord wrongLength(Role role, Span text, boolean tooShort, String reason) {
        return tooShort && readsAsNumber(text)
                ? new BadRecord(
                        FaultCode.SPREADSHEET_DAMAGE,
                        role,
                        reason + ": a spreadsheet may have dropped its leading zeros" + REMEDY)
                : new BadRecord(FaultCode.WRONG_LENGTH, role, reason);
    }

    /** Whether the text is 0s and 1s as a number is written: with no leading zero. */
    public static boolean readsAsNumber(Span text) {
        return !text.isEmpty() && (text.length() == 1 || text.at(0) == '1') && text.allMatch(b -> b == '0' || b == '1');
    }

    static BadRecord unequalSizes(Span start, Size ofStart, Span target, Size ofTarget) {
        if (ofStart instanceof Size.Grid) {
            return new BadRecord(
                    FaultCode.WRONG_LENGTH, Role.TARGET, "target is " + ofTarget + ", but start is " + ofStart);
        }
        boolean startIsShort = ofStart.cells() < ofTarget.cells();
        Role role = startIsShort ? Role.START : Role.TARGET;
        String reason = role + " has " + Phrases.count(Math.min(ofStart.cells(), ofTarget.cells()), "cell") + ", but "
                + (startIsShort ? "target has " : "start has ")
                + Phrases.number(Math.max(ofStart.cells(), ofTarget.cells()));
        return wrongLength(role, startIsShort ? start : target, true, reason);
    }
}
