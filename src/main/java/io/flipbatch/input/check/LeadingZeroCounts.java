package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Detects that a spreadsheet has dropped the leading zeros of boards such as {@code 0011}. About half of all boards of
 * 0s and 1s should start with a zero. So an input fails if almost none of its boards do, or if a long stretch of
 * consecutive records has none. {@link SpreadsheetDamageCheck} passes in the records.
 */
final class LeadingZeroCounts {
    /**
     * A file needs at least this many records to be suspected of having lost its leading zeros. In a smaller file, all
     * boards may start with 1 by chance.
     */
    private static final int ENOUGH_RECORDS = 10;

    /** If fewer than one board in this many starts with 0, we suspect that a spreadsheet has dropped the zeros. */
    private static final int MOST_RECORDS_PER_ZERO = 20;

    /**
     * A spreadsheet may have dropped the leading zeros in only a part of a file. We suspect such damage if this many
     * consecutive boards do not start with 0.
     */
    private static final int LONG_STRETCH = 60;
    /**
     * A long run of boards without a leading zero fails the file only if this many of them show a second sign of
     * damage, such as an unexpected length. An intact file can have a long run too.
     */
    private static final int SUSPECTS_IN_STRETCH = 15;

    /**
     * Protects an intact file in which most boards start with 1. A run of boards without a leading zero is suspicious
     * only if it is this many times as long as usual. For example, if one board in 10 starts with 0, the run must have
     * about 300 boards.
     */
    private static final int USUAL_GAPS_IN_STRETCH = 30;

    /**
     * The lengths and first characters of a record whose boards do not start with 0, and so may have lost leading
     * zeros.
     *
     * @param startPrefix the first eight characters of the start board, as a number that sorts in the same order as the
     *     text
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
         * Returns whether a board seems to have lost leading zeros, because the start and target boards differ in
         * length. If this record has no target, its start board is compared with the start board of {@code other}.
         */
        boolean isUneven(Row other) {
            return startLength != (targetLength > 0 ? targetLength : other.startLength);
        }
    }

    private long records;
    private long recordsWithZero;
    /**
     * The number of records that may have lost zeros. Such a record has no leading zero, and its board is either
     * unquoted or of an unexpected length.
     */
    private long suspects;

    private @Nullable Row first;
    private @Nullable Row previous;
    private boolean wasAscending;

    // The next three fields describe the current "stretch": the consecutive records that have been read since a board
    // last started with 0.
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
     * Counts a record that has no leading zero, and throws if it completes a long, suspicious stretch of such records.
     */
    void addRecordWithoutZero(Row row) throws BadInput {
        // A file of players' attempts often has the same board many times in a row. The repeats are not counted,
        // because they are no new evidence.
        if (row.isQuoted && row.equals(previous)) {
            return;
        }
        first = first == null ? row : first;
        firstOfStretch = firstOfStretch == null ? row : firstOfStretch;
        records++;
        stretchLength++;
        // A spreadsheet may have treated an unquoted board as a number. A quoted board is suspect only if its length is
        // unexpected, because someone may have added the quotes after the zeros were lost.
        suspects += !row.isQuoted || row.isUneven(first) ? 1 : 0;
        if (previous != null && changesDirection(previous, row)) {
            boolean hasNewTarget = !row.isQuoted && row.targetPrefix != previous.targetPrefix;
            suspectsInStretch += hasNewTarget || row.isUneven(firstOfStretch) ? 1 : 0;
        }
        previous = row;
        boolean isLongerThanChance =
                stretchLength * recordsWithZero >= USUAL_GAPS_IN_STRETCH * (records - stretchLength);
        if (stretchLength >= LONG_STRETCH && suspectsInStretch >= SUSPECTS_IN_STRETCH && isLongerThanChance) {
            throw zerosLost(stretchLength + " records of 0s and 1s in a row have no leading zero");
        }
    }

    /**
     * Returns whether the boards were ascending and now descend, or the reverse, and remembers the new direction.
     *
     * <p>This never happens in a sorted file. Such a file has a long run of boards that start with 1, and must not be
     * mistaken for a file that has lost its leading zeros.
     */
    private boolean changesDirection(Row before, Row row) {
        boolean changes = wasAscending ? row.startPrefix < before.startPrefix : row.startPrefix > before.startPrefix;
        wasAscending ^= changes;
        return changes;
    }

    /**
     * Throws if the file as a whole seems to have lost its leading zeros. Two signs are required: almost no board
     * starts with 0, and at least a quarter of the records are unquoted or have an unexpected length.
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
