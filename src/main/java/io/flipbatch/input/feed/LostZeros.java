package io.flipbatch.input.feed;

import io.flipbatch.bits.Lanes;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Entry;
import io.flipbatch.input.record.FieldValues;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import io.flipbatch.text.Words;

/**
 * Watches a table's rows of 0s and 1s for the loss of their leading zeros. A spreadsheet turns {@code 0011} into
 * {@code 11}, and if start and target lose as many, the record is still valid, only a different one. No single record
 * shows that, but half of all rows should begin with 0.
 */
final class LostZeros {
    private static final long SILENT = 0;
    private static final long HAS_ZERO = -1;
    private static final int ENOUGH_ROWS = 10;

    /** Three rows in four have a leading zero in the start or the target. A file needs more than one in this many. */
    private static final int RAREST = 20;

    /** A stretch is suspect once its rows without a zero outnumber, by this many, {@link #RAREST} times the others. */
    private static final int SUSPECT_STRETCH = 60;

    private long rows;
    private long rowsWithZero;
    private int suspicion;
    private long last;

    /** What a record says of leading zeros, in a form that outlasts its chunk: none, a zero, or a hash of each row. */
    static long sign(Entry entry) {
        Puzzle puzzle = entry.puzzle();
        if (puzzle == null || puzzle.symbols().charAt(0) != '0' || !(puzzle.smallest() instanceof Size.Row)) {
            return SILENT;
        }
        // A size settles it for its record.
        if (!FieldValues.value(entry.fields().get(Role.SIZE)).isEmpty()) {
            return SILENT;
        }
        long start = sign(entry.fields().get(Role.START).strip());
        long target = sign(entry.fields().get(Role.TARGET).strip());
        return start == HAS_ZERO || target == HAS_ZERO ? HAS_ZERO : (start << Integer.SIZE) | target;
    }

    private static long sign(Span field) {
        Span value = FieldValues.value(field);
        if (!isBit(value, 0) || (value.length() > 1 && value.at(1) == ',')) {
            return SILENT;
        }
        boolean keptAsText = value.length() < field.length();
        if (keptAsText || (value.at(0) == '0' && isBit(value, 1))) {
            return HAS_ZERO;
        }
        long head = Lanes.load(value.bytes(), value.from()) & Lanes.first(Math.min(Long.BYTES, value.length()));
        return ((head * 0x9E37_79B9_7F4A_7C15L) >>> 34) | 1;
    }

    private static boolean isBit(Span text, int index) {
        return index < text.length() && (text.at(index) | 1) == '1';
    }

    /** Takes the next record's {@link #sign}. */
    void add(long sign) throws BadInput {
        if (sign == SILENT) {
            return;
        }
        rows++;
        if (sign == HAS_ZERO) {
            rowsWithZero++;
            suspicion = Math.max(0, suspicion - RAREST);
            return;
        }
        // A sorted list of all rows has a long stretch without zeros too, but there one of the two stands still.
        long change = sign ^ last;
        last = sign;
        if ((int) change != 0 && (change >>> Integer.SIZE) != 0 && ++suspicion > SUSPECT_STRETCH) {
            throw lost("a long stretch of the rows of 0s and 1s has next to no leading zero");
        }
    }

    /** Judges all the records so far together. */
    void check() throws BadInput {
        if (rows >= ENOUGH_ROWS && rowsWithZero * RAREST < rows) {
            throw lost("only " + Words.number(rowsWithZero) + " of " + Words.count(rows, "record")
                    + " of 0s and 1s have a leading zero");
        }
    }

    private static BadInput lost(String sign) {
        return new BadInput(sign
                + ", so a spreadsheet has probably dropped them; export the columns as text, or add a size column");
    }
}
