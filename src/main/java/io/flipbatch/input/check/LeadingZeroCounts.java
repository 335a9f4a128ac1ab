package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Detects that a spreadsheet has dropped leading zeros, turning boards such as {@code 0011} into {@code 11}.
 *
 * <p>In an intact file, about half of the boards start with 0. So we suspect damage if nearly all boards start with 1,
 * either in the whole file or in a long stretch of consecutive records. {@link SpreadsheetDamageCheck} passes in the
 * records.
 */
final class LeadingZeroCounts {
    /**
     * We do not reject a file with fewer records than this. In so small a file, every board may start with 1 by chance,
     * and not because a spreadsheet dropped the leading zeros.
     */
    private static final int ENOUGH_RECORDS = 10;

    /** We suspect that a spreadsheet has dropped the leading zeros if fewer than 1 in 20 boards start with 0. */
    private static final int MOST_RECORDS_PER_ZERO = 20;

    /**
     * How many consecutive boards must start with 1 before we suspect that this part of the file went through a
     * spreadsheet. A spreadsheet drops leading zeros, turning {@code 0011} into {@code 11}, so afterwards no board
     * starts with 0.
     */
    private static final int LONG_STRETCH = 60;
    /**
     * A spreadsheet turns {@code 0011} into {@code 11}, but an intact file can also have many consecutive boards that
     * start with 1. So before we reject the file, this many of those records must look damaged in another way too. For
     * example, a record is out of sort order, and its start {@code 11} is shorter than its target {@code 1010}.
     */
    private static final int SUSPECTS_IN_STRETCH = 15;

    /**
     * Makes the test for dropped leading zeros more tolerant in files where few boards start with 0 anyway. Suppose
     * that so far every 10th board has started with 0. Then we suspect damage only after 30 * 10 = 300 consecutive
     * boards that start with 1.
     */
    private static final int USUAL_GAPS_IN_STRETCH = 30;

    /**
     * A summary of a record whose start board begins with 1. A spreadsheet may have shortened such a board, for example
     * from {@code 0011} to {@code 11}.
     *
     * @param startPrefix the first eight characters of the start board, packed into a number that sorts like the text
     * @param targetPrefix the same for the target board
     */
    record Row(int startLength, int targetLength, long startPrefix, long targetPrefix, boolean isQuoted) {
        static Row of(Span start, Span target, boolean isQuoted) {
            return new Row(start.length(), target.length(), prefix(start), prefix(target), isQuoted);
        }

        private static long prefix(Span row) {
            return row.isEmpty() ? 0 : Long.reverseBytes(row.firstWord());
        }

        /**
         * Returns whether two boards that should be equally long are not, like {@code 11} and {@code 1010}. The start
         * board is compared with the target board. If there is no target, it is compared with the start board of {@code
         * earlier}.
         */
        boolean hasLengthMismatch(Row earlier) {
            return startLength != (targetLength > 0 ? targetLength : earlier.startLength);
        }
    }

    private long records;
    private long recordsWithZero;
    /**
     * The number of records so far whose board could have been shortened, as from {@code 0011} to {@code 11}. Such a
     * board starts with 1, and is either unquoted or of an unexpected length.
     */
    private long suspects;

    private @Nullable Row first;
    private @Nullable Row previous;
    private boolean wasAscending;

    // A "stretch" is a series of consecutive records whose boards start with 1. A long stretch suggests that a
    // spreadsheet dropped the leading zeros in that part of the file. A board such as 0011 ends the stretch.
    private @Nullable Row firstOfStretch;
    private long stretchLength;
    /** How many records of the current stretch count towards {@link #SUSPECTS_IN_STRETCH}. */
    private long suspectsInStretch;

    void addRecordWithZero() {
        records++;
        recordsWithZero++;
        stretchLength = 0;
        suspectsInStretch = 0;
        firstOfStretch = null;
    }

    /**
     * Counts a record whose boards have no leading zero.
     *
     * @throws BadInput if this record completes a suspiciously long series of such records. A spreadsheet has then
     *     probably turned boards like {@code 0011} into {@code 11}
     */
    void addRecordWithoutZero(Row row) throws BadInput {
        // Skip a quoted record that repeats the previous record. A file may list the board "1011" 100 times, once for
        // each player. That is only one board that starts with 1, so it is no evidence of dropped zeros.
        if (row.isQuoted && row.equals(previous)) {
            return;
        }
        first = first == null ? row : first;
        firstOfStretch = firstOfStretch == null ? row : firstOfStretch;
        records++;
        stretchLength++;
        // A spreadsheet saves 0011 as 11, without quotes, so suspect every unquoted board. Suspect a quoted board only
        // if its length is unexpected, because another tool may have added the quotes after the damage.
        suspects += !row.isQuoted || row.hasLengthMismatch(first) ? 1 : 0;
        // An intact file that is sorted also has a long series of boards that start with 1. So count a record against
        // the series only if it breaks the sort order.
        if (previous != null && changesDirection(previous, row)) {
            boolean hasNewTarget = !row.isQuoted && row.targetPrefix != previous.targetPrefix;
            suspectsInStretch += hasNewTarget || row.hasLengthMismatch(firstOfStretch) ? 1 : 0;
        }
        previous = row;
        boolean isLongerThanChance =
                stretchLength * recordsWithZero >= USUAL_GAPS_IN_STRETCH * (records - stretchLength);
        if (stretchLength >= LONG_STRETCH && suspectsInStretch >= SUSPECTS_IN_STRETCH && isLongerThanChance) {
            throw zerosLost(stretchLength + " records of 0s and 1s in a row have no leading zero");
        }
    }

    /**
     * Returns whether the start boards stop rising and begin to fall, or the reverse. For example, in the sequence 100,
     * 110, 101 this happens at 101. Also updates {@link #wasAscending}.
     */
    private boolean changesDirection(Row before, Row current) {
        boolean changes =
                wasAscending ? current.startPrefix < before.startPrefix : current.startPrefix > before.startPrefix;
        wasAscending ^= changes;
        return changes;
    }

    /**
     * Throws if a spreadsheet seems to have dropped the leading zeros throughout the file. Two things must be true:
     * almost no board starts with 0, and at least a quarter of the boards are unquoted or of an unexpected length.
     */
    void check() throws BadInput {
        if (records >= ENOUGH_RECORDS && recordsWithZero * MOST_RECORDS_PER_ZERO < records && 4 * suspects >= records) {
            throw zerosLost("only " + Phrases.number(recordsWithZero) + " of " + Phrases.count(records, "record")
                    + " of 0s and 1s have a leading zero");
        }
    }

    private static BadInput zerosLost(String sign) {
        return SpreadsheetDamageCheck.damaged(sign + ", so a spreadsheet has probably dropped the zeros");
    }
}
