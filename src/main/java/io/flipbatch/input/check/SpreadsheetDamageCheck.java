package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Fails an input whose boards a spreadsheet has treated as numbers. A spreadsheet drops leading zeros, so that
 * {@code 0011} becomes {@code 11}, and it turns every digit after the 15th into a zero. Either way the result may still
 * be a valid board, so only many records together can show the damage.
 *
 * <p>This class finds the signs in each record. {@link LeadingZeroCounts} and {@link RoundedNumberCounts} add them up.
 */
final class SpreadsheetDamageCheck implements FileCheck.OfAllRecords {
    /** A spreadsheet keeps this many significant digits of a number. */
    private static final int DIGITS_KEPT = 15;

    /** A spreadsheet cannot hold a number much above 10^308, so a board with more digits than this was kept as text. */
    private static final int LONGEST_NUMBER = 308;

    private final boolean isPacked;
    private final LeadingZeroCounts leadingZeros = new LeadingZeroCounts();
    private final RoundedNumberCounts roundedNumbers = new RoundedNumberCounts();

    // Most records are intact, so inspect() reuses these objects instead of allocating one for each record.
    // "notRounded" is for a long board that still has all its digits. "keptAsText" is for a board such as 0011, which
    // was clearly never read as a number.
    private final Evidence notRounded = roundedNumbers::addExactRecord;
    private final Evidence keptAsText = () -> {
        leadingZeros.addRecordWithZero();
        roundedNumbers.addExactRecord();
    };

    SpreadsheetDamageCheck(boolean isPacked) {
        this.isPacked = isPacked;
    }

    /**
     * Returns the error for a file that a spreadsheet has damaged.
     *
     * @param sign the evidence of the damage, which starts the message
     */
    static BadInput damaged(String sign) {
        return new BadInput(sign + ". The lost digits cannot be recovered from this file: go back to the original"
                + " data, and keep the boards as text");
    }

    @Override
    public void checkAll() throws BadInput {
        leadingZeros.check();
        roundedNumbers.check();
    }

    @Override
    public @Nullable Evidence inspect(ParsedRecord record) {
        Puzzle puzzle = record.puzzle();
        if (puzzle == null) {
            return null;
        }
        Fields fields = record.fields();
        Span start = fields.value(Role.START);
        if (start.isEmpty() || !Character.isDigit(start.at(0))) {
            return null;
        }
        return hasUnknownLength(puzzle, fields)
                ? inspectRowOfUnknownLength(fields, start)
                : inspectRounding(start, fields.value(Role.TARGET));
    }

    /**
     * Returns whether this record's board could lose its leading zeros unnoticed, as when {@code 0011} becomes {@code
     * 11}. That can happen to a single row of 0s and 1s with no stated size. If the size is known, a shortened board is
     * rejected anyway.
     */
    private boolean hasUnknownLength(Puzzle puzzle, Fields fields) {
        return !puzzle.isGrid()
                && !isPacked
                && puzzle.symbols().charAt(0) == '0'
                && fields.value(Role.SIZE).isEmpty();
    }

    private @Nullable Evidence inspectRowOfUnknownLength(Fields fields, Span start) {
        if (hasLeadingZero(start)) {
            return keptAsText;
        }
        Span target = fields.value(Role.TARGET);
        if (hasLeadingZero(target) || isMarkedAsText(start, fields.get(Role.START))) {
            return keptAsText;
        }
        boolean isList = start.length() > 1 && !isBit(start, 1);
        boolean isQuoted = fields.isQuoted(fields.columns().of(Role.START));
        // Many boards that start with 1 suggest that leading zeros were dropped. But do not count a quoted board such
        // as "111": "all lights on" is a common test case, and the quotes suggest that the board stayed text.
        boolean isFullyLitText = isQuoted && target.isEmpty() && !start.contains('0');
        if (!isBit(start, 0) || isList || isFullyLitText) {
            return null;
        }
        LeadingZeroCounts.Row row = LeadingZeroCounts.Row.of(start, target, isQuoted);
        Evidence rounding = inspectRounding(start, target);
        return () -> {
            leadingZeros.addRecordWithoutZero(row);
            if (rounding != null) {
                rounding.count();
            }
        };
    }

    /**
     * Returns whether the field has a mark that makes a spreadsheet keep it as text, as in {@code '0011} or {@code
     * ="0011"}.
     *
     * @param value the field without such a mark, as in {@code 0011}
     */
    private static boolean isMarkedAsText(Span value, Span field) {
        return value.length() < field.length() && value.length() < field.strip().length();
    }

    private static boolean hasLeadingZero(Span board) {
        return isBit(board, 1) && board.at(0) == '0';
    }

    /** Returns whether the text has a 0 or a 1 at this index. */
    private static boolean isBit(Span text, int index) {
        return index < text.length() && (text.at(index) | 1) == '1';
    }

    private @Nullable Evidence inspectRounding(Span start, Span target) {
        if (isLongAndExact(start) || isLongAndExact(target)) {
            return notRounded;
        }
        int zeros = zerosFromRounding(start) + zerosFromRounding(target);
        if (zeros == 0) {
            return null;
        }
        int recordHash = 31 * start.hashCode() + target.hashCode();
        return () -> roundedNumbers.addRoundedRecord(zeros, recordHash);
    }

    /**
     * Returns whether a board has more than 15 digits and was clearly not rounded by a spreadsheet. Rounding turns
     * every digit after the 15th into 0, so a board whose 16th digit is 1 gives true.
     */
    private static boolean isLongAndExact(Span board) {
        return board.length() > DIGITS_KEPT
                && (board.length() > LONGEST_NUMBER
                        || !isZeroFrom(DIGITS_KEPT, board)
                        || board.at(0) == '0'
                        || !board.allMatch(Character::isDigit));
    }

    /**
     * Returns how many digits a spreadsheet may have rounded to 0. It keeps 15 digits, so a board of 20 digits normally
     * gives 5. The caller has checked that all digits after the 15th are 0.
     */
    private static int zerosFromRounding(Span board) {
        // A board such as 1100010000000000000000000 has only zeros after its 10th digit. Rounding explains only the
        // zeros after the 15th, so this board probably just has few lights on. Count none of its zeros.
        boolean isShortOrSparse = board.length() <= DIGITS_KEPT || isZeroFrom(DIGITS_KEPT - 5, board);
        return isShortOrSparse ? 0 : board.length() - DIGITS_KEPT;
    }

    private static boolean isZeroFrom(int index, Span board) {
        Span tail = board.slice(index, board.length());
        // For speed, first test eight characters at once. The character '0' is 0x30, so a byte with any of its low four
        // bits set is not '0'. Nearly every board has such a byte, and then the slower loop is not needed.
        boolean mayBeAllZeros = (tail.firstWord() & 0x0F0F_0F0F_0F0F_0F0FL) == 0;
        return mayBeAllZeros && tail.allMatch(digit -> digit == '0');
    }
}
