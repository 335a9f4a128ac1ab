package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Entry;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fails an input whose boards a spreadsheet has treated as numbers. A spreadsheet drops leading zeros, so that
 * {@code 0011} becomes {@code 11}, and it turns every digit after the 15th into a zero. Either way the result may still
 * be a valid board, so only many records together can show the damage.
 *
 * <p>This class finds the signs in each record. {@link LeadingZeroCounts} and {@link RoundedNumberCounts} add them up.
 */
final class SpreadsheetDamageCheck implements FileCheck.OfAllRecords {
    private static final int DIGITS_KEPT = 15;

    /** A spreadsheet's largest number has this many digits. */
    private static final int LONGEST_NUMBER = 308;

    private final ReadOptions options;
    private final boolean isPacked;
    private final LeadingZeroCounts leadingZeros = new LeadingZeroCounts();
    private final RoundedNumberCounts roundedNumbers = new RoundedNumberCounts();

    // Most records give one of these three, which saves making an object for each record.
    private final Evidence leadingZero = leadingZeros::addRecordWithZero;
    private final Evidence longAndExact = roundedNumbers::addExactRecord;
    private final Evidence leadingZeroAndExact = both(leadingZero, longAndExact);

    SpreadsheetDamageCheck(ReadOptions options) {
        this.options = options;
        isPacked = !options.spelling().packing().isNone();
    }

    /** Returns the fault for either kind of damage. The damaged file cannot be repaired, so no option is offered. */
    static BadInput damaged(String sign) {
        return new BadInput(sign + ". The lost digits cannot be recovered from this file: go back to the original"
                + " data, and keep the boards as text");
    }

    @Override
    public void checkFirst(List<Entry> records) throws BadInput {
        new SpreadsheetDamageCheck(options).checkAll(records);
    }

    @Override
    public void checkAll() throws BadInput {
        leadingZeros.check();
        roundedNumbers.check();
    }

    @Override
    public @Nullable Evidence inspect(Entry record) {
        Puzzle puzzle = record.puzzle();
        if (puzzle == null) {
            return null;
        }
        Fields fields = record.fields();
        Span start = FieldValues.value(fields.get(Role.START));
        if (start.isEmpty() || !Character.isDigit(start.at(0))) {
            return null;
        }
        Span target = FieldValues.value(fields.get(Role.TARGET));
        Evidence zeros = hasUnknownLength(puzzle, fields) ? inspectLeadingZeros(fields, start, target) : null;
        return combine(zeros, inspectRounding(start, target));
    }

    /** A record that is shorter than its size is rejected by itself, and grids and packed boards need a size. */
    private boolean hasUnknownLength(Puzzle puzzle, Fields fields) {
        return !puzzle.isGrid()
                && !isPacked
                && puzzle.symbols().charAt(0) == '0'
                && FieldValues.value(fields.get(Role.SIZE)).isEmpty();
    }

    private @Nullable Evidence combine(@Nullable Evidence zeros, @Nullable Evidence rounding) {
        if (zeros == null || rounding == null) {
            return zeros == null ? rounding : zeros;
        }
        return zeros.equals(leadingZero) && rounding.equals(longAndExact) ? leadingZeroAndExact : both(zeros, rounding);
    }

    private static Evidence both(Evidence first, Evidence second) {
        return () -> {
            first.count();
            second.count();
        };
    }

    private @Nullable Evidence inspectLeadingZeros(Fields fields, Span start, Span target) {
        if (hasLeadingZero(start) || hasLeadingZero(target)) {
            return leadingZero;
        }
        boolean isList = start.length() > 1 && !isBit(start, 1);
        if (!isBit(start, 0) || isList) {
            return null;
        }
        // An apostrophe or a formula, as in '0011 and ="0011", is how a spreadsheet itself keeps a cell as text.
        if (start.length() < fields.get(Role.START).strip().length()) {
            return leadingZero;
        }
        boolean isQuoted = fields.isQuoted(fields.columns().of(Role.START));
        if (isQuoted && target.isEmpty() && !start.contains('0')) {
            // A list of fully lit rows, one of each length, has no leading zero either.
            return null;
        }
        LeadingZeroCounts.Row row = LeadingZeroCounts.Row.of(start, target, isQuoted);
        return () -> leadingZeros.addRecordWithoutZero(row);
    }

    private static boolean hasLeadingZero(Span board) {
        return isBit(board, 1) && board.at(0) == '0';
    }

    private static boolean isBit(Span text, int index) {
        return index < text.length() && (text.at(index) | 1) == '1';
    }

    private @Nullable Evidence inspectRounding(Span start, Span target) {
        if (isLongAndExact(start) || isLongAndExact(target)) {
            return longAndExact;
        }
        int zeros = zerosFromRounding(start) + zerosFromRounding(target);
        if (zeros == 0) {
            return null;
        }
        int recordHash = 31 * start.hashCode() + target.hashCode();
        return () -> roundedNumbers.addRoundedRecord(zeros, recordHash);
    }

    /** Returns whether a board has more than 15 characters, and cannot be a number that a spreadsheet rounded. */
    private static boolean isLongAndExact(Span board) {
        return board.length() > DIGITS_KEPT
                && (board.length() > LONGEST_NUMBER
                        || board.at(0) == '0'
                        || !isZeroFrom(DIGITS_KEPT, board)
                        || !board.allMatch(Character::isDigit));
    }

    /** Returns how many zeros of a board that is not {@link #isLongAndExact} may come from rounding. */
    private static int zerosFromRounding(Span board) {
        // If the zeros start well before the 16th digit, as in 1100010000000000000000000, the board is just sparse.
        boolean isSparse = board.length() <= DIGITS_KEPT || isZeroFrom(DIGITS_KEPT - 5, board);
        return isSparse ? 0 : board.length() - DIGITS_KEPT;
    }

    private static boolean isZeroFrom(int index, Span board) {
        return board.slice(index, board.length()).allMatch(digit -> digit == '0');
    }
}
