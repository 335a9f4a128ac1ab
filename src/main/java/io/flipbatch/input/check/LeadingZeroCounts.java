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
     * A file needs at least this many records to be suspected of having lost its leading zeros. In a smaller file, all
     * boards may start with 1 by chance.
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
     * A long series of boards that start with 1 can be harmless. So we blame a spreadsheet only if at least this many
     * records in the series show a second sign of damage. One such sign is a start board {@code 11} with a target
     * {@code 1010}: the start was probably {@code 0011}.
     */
    private static final int SUSPECTS_IN_STRETCH = 15;

    /**
     * In some intact files, few boards start with 0. So a series of boards that start with 1 is suspicious only if it
     * is this many times longer than usual. For example, if 1 board in 10 has started with 0 so far, the series must be
     * 300 boards long.
     */
    private static final int USUAL_GAPS_IN_STRETCH = 30;

    /**
     * Describes a record that has no leading zero, and so may have lost some. Comparing it with its neighbours shows
     * whether that is likely. For example, a sorted file has a long series of such records even if it is intact.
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
         * Returns whether the start board and the target board differ in length, as {@code 11} and {@code 1010} do. The
         * shorter board may have lost leading zeros.
         *
         * @param other an earlier record. If this record has no target, the two start boards are compared instead
         */
        boolean hasLengthMismatch(Row other) {
            return startLength != (targetLength > 0 ? targetLength : other.startLength);
        }
    }

    private long records;
    private long recordsWithZero;
    /** How many records may have lost leading zeros. {@link #addRecordWithoutZero} has the rule. */
    private long suspects;

    private @Nullable Row first;
    private @Nullable Row previous;
    private boolean wasAscending;

    // A "stretch" is a series of consecutive records in which no board has a leading zero. These three fields describe
    // the current stretch. A board such as 0011 resets them.
    private @Nullable Row firstOfStretch;
    private long stretchLength;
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
        // If 100 players attempted the board "1011", the file may repeat it 100 times. Count it once, or the repeats
        // would look like a file without leading zeros.
        if (row.isQuoted && row.equals(previous)) {
            return;
        }
        first = first == null ? row : first;
        firstOfStretch = firstOfStretch == null ? row : firstOfStretch;
        records++;
        stretchLength++;
        // Could this board have lost leading zeros? If it is unquoted, yes: a spreadsheet saves 0011 as the bare number
        // 11. If it is quoted, it was probably kept as text. But another tool may have added the quotes later, so we
        // still suspect a quoted board if its length differs from that of the other boards.
        suspects += !row.isQuoted || row.hasLengthMismatch(first) ? 1 : 0;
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
     * Returns whether the boards switch from ascending to descending order, or back, at {@code row}. For example, in
     * 100, 110, 101 they switch at the last board. Also remembers the new direction.
     *
     * <p>The caller uses this to tell a sorted file from a damaged one. Both can have many consecutive boards without a
     * leading zero, but a sorted file keeps its direction.
     */
    private boolean changesDirection(Row before, Row row) {
        boolean changes = wasAscending ? row.startPrefix < before.startPrefix : row.startPrefix > before.startPrefix;
        wasAscending ^= changes;
        return changes;
    }

    /**
     * Throws if the whole file seems to have lost its leading zeros: almost no board starts with 0, and at least a
     * quarter of the records are {@link #suspects}.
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
