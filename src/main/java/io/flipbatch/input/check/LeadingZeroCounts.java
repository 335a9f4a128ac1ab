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
     * We need at least this many consecutive boards that start with 1 to report a part of a file as damaged. A file can
     * be partly damaged if it joins intact data to data from a spreadsheet, which turns {@code 0011} into {@code 11}.
     */
    private static final int LONG_STRETCH = 60;
    /**
     * To report lost leading zeros in a stretch of records, we need at least this many suspicious records in the
     * stretch. For example, a record with the start {@code 11} and the target {@code 1010} is suspicious, because the
     * two boards should be equally long. Merely starting with 1 is not enough, since intact boards do that too.
     */
    private static final int SUSPECTS_IN_STRETCH = 15;

    /**
     * A safety factor against false alarms in files where leading zeros are naturally rare. Suppose that every 10th
     * board so far has started with 0. Then we suspect lost zeros only after 30 * 10 = 300 consecutive boards start
     * with 1.
     */
    private static final int USUAL_GAPS_IN_STRETCH = 30;

    /**
     * A summary of one record's start and target boards, kept for comparison with later records. Neither board starts
     * with 0, so a spreadsheet may have dropped their leading zeros.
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
     * Counts the records that may have lost leading zeros. A record is counted if its board starts with 1 and is either
     * unquoted, like a number, or of the wrong length (see {@link Row#isUneven}).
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
     * Counts a record whose boards do not start with 0. Throws if so many consecutive records lack a leading zero that
     * a spreadsheet has probably dropped the zeros, turning {@code 0011} into {@code 11}.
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
        // A spreadsheet saves the board 0011 as the number 11, without quotes. So every unquoted board is a suspect. A
        // board in quotes was probably kept as text, but another tool may have added the quotes later. So a quoted
        // board is still a suspect if it has the wrong length.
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
     * Returns whether {@code row} breaks the ascending or descending order of the boards before it, and remembers the
     * new direction. For example, in the sequence 100, 110, 101, the last board breaks the ascending order.
     *
     * <p>This prevents a false alarm on sorted files. Sorting puts all boards that start with 1 together, so a long
     * stretch without a leading zero is normal in such a file.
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
