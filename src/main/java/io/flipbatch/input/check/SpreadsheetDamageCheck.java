package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.ParsedRecord;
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

    // Most records give one of these two, which saves making an object for each record.
    private final Evidence notRounded = roundedNumbers::addExactRecord;
    private final Evidence keptAsText = () -> {
        leadingZeros.addRecordWithZero();
        roundedNumbers.addExactRecord();
    };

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
    public void checkFirst(List<ParsedRecord> records) throws BadInput {
        new SpreadsheetDamageCheck(options).checkAll(records);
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
        Span start = FieldValues.value(fields.get(Role.START));
        if (start.isEmpty() || !Character.isDigit(start.at(0))) {
            return null;
        }
        return hasUnknownLength(puzzle, fields)
                ? inspectRowOfUnknownLength(fields, start)
                : inspectRounding(start, FieldValues.value(fields.get(Role.TARGET)));
    }

    /** A record that is shorter than its size is rejected by itself, and grids and packed boards need a size. */
    private boolean hasUnknownLength(Puzzle puzzle, Fields fields) {
        return !puzzle.isGrid()
                && !isPacked
                && puzzle.symbols().charAt(0) == '0'
                && FieldValues.value(fields.get(Role.SIZE)).isEmpty();
    }

    private @Nullable Evidence inspectRowOfUnknownLength(Fields fields, Span start) {
        if (hasLeadingZero(start)) {
            return keptAsText;
        }
        Span target = FieldValues.value(fields.get(Role.TARGET));
        if (hasLeadingZero(target) || isMarkedAsText(start, fields.get(Role.START))) {
            return keptAsText;
        }
        boolean isList = start.length() > 1 && !isBit(start, 1);
        boolean isQuoted = fields.isQuoted(fields.columns().of(Role.START));
        // A set of fully lit rows, one of each length, has no leading zero either.
        boolean isFullyLitText = isQuoted && target.isEmpty() && !start.contains('0');
        if (!isBit(start, 0) || isList || isFullyLitText) {
            return null;
        }
        LeadingZeroCounts.Row row = LeadingZeroCounts.Row.of(start, target, isQuoted);
        return new RowWithoutZero(leadingZeros, row, inspectRounding(start, target));
    }

    private record RowWithoutZero(
            LeadingZeroCounts counts,
            LeadingZeroCounts.Row row,
            @Nullable Evidence rounding) implements Evidence {
        @Override
        public void count() throws BadInput {
            counts.addRecordWithoutZero(row);
            if (rounding != null) {
                rounding.count();
            }
        }
    }

    /** An apostrophe or a formula, as in {@code '0011} and {@code ="0011"}, makes a spreadsheet keep a cell as text. */
    private static boolean isMarkedAsText(Span value, Span field) {
        return value.length() < field.length() && value.length() < field.strip().length();
    }

    private static boolean hasLeadingZero(Span board) {
        return isBit(board, 1) && board.at(0) == '0';
    }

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

    /** Returns whether a board has more than 15 characters, and cannot be a number that a spreadsheet rounded. */
    private static boolean isLongAndExact(Span board) {
        return board.length() > DIGITS_KEPT
                && (board.length() > LONGEST_NUMBER
                        || !isZeroFrom(DIGITS_KEPT, board)
                        || board.at(0) == '0'
                        || !board.allMatch(Character::isDigit));
    }

    /** Returns how many zeros of a board that is not {@link #isLongAndExact} may come from rounding. */
    private static int zerosFromRounding(Span board) {
        // If the zeros start well before the 16th digit, as in 1100010000000000000000000, the board is just sparse.
        boolean isSparse = board.length() <= DIGITS_KEPT || isZeroFrom(DIGITS_KEPT - 5, board);
        return isSparse ? 0 : board.length() - DIGITS_KEPT;
    }

    private static boolean isZeroFrom(int index, Span board) {
        Span tail = board.slice(index, board.length());
        // Testing eight digits at once rules out nearly every board without a branch on each random cell.
        return (tail.firstWord() & 0x0F0F_0F0F_0F0F_0F0FL) == 0 && tail.allMatch(digit -> digit == '0');
    }
}
