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
    /** A file with fewer records than this may lack leading zeros by chance, so it is not judged. */
    private static final int ENOUGH_RECORDS = 10;

    /** A file is suspicious if fewer than one record in this many has a leading zero. */
    private static final int MOST_RECORDS_PER_ZERO = 20;

    /** This many consecutive records without a leading zero are suspicious, even if the rest of the file is intact. */
    private static final int LONG_STRETCH = 60;
    /**
     * A long run of boards without a leading zero may be innocent. So the run fails the file only if this many of its
     * records show a second sign of damage, such as a board whose length differs from the others.
     */
    private static final int SUSPECTS_IN_STRETCH = 15;

    /**
     * Keeps a large file from failing by chance when most of its boards start with 1. If one board in 10 usually starts
     * with 0, a run without leading zeros must be 10 times this long (300 boards) to count as damage.
     */
    private static final int USUAL_GAPS_IN_STRETCH = 30;

    /**
     * Describes a record whose boards do not start with 0. The two prefixes are used to see whether the file is sorted.
     * Each prefix is the first eight characters of a board, packed into a number that sorts as the text does.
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

    // The next three fields describe the current stretch, which is the records since the last leading zero.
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
        // Quotes suggest that the board was kept as text, but they may have been added after the damage. So a quoted
        // board is still suspect if its length is unexpected.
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
     * Helps to tell a sorted file from a damaged file, since both have long runs of boards without a leading zero.
     * Returns true if the boards were ascending and now descend, or the reverse, and remembers the new direction. That
     * does not happen within a sorted file, so the caller counts only such rows as signs of damage.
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
