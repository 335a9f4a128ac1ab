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

    /** We suspect that a spreadsheet has dropped the leading zeros if fewer than 1 in 20 boards start with 0. */
    private static final int MOST_RECORDS_PER_ZERO = 20;

    /**
     * The shortest run of consecutive boards without a leading zero that can be reported as damage. A spreadsheet turns
     * the board {@code 0011} into {@code 11}. If a damaged file was then joined to an intact file, the result has
     * plenty of leading zeros overall, and only such a run reveals the damage.
     */
    private static final int LONG_STRETCH = 60;
    /**
     * The number of boards in a run that must show further evidence before we conclude that a spreadsheet has dropped
     * their leading zeros. A long run of boards that start with 1 is not proof, because an intact file can have such a
     * run too. An example of further evidence is the start board {@code 11} with the longer target {@code 1010}.
     */
    private static final int SUSPECTS_IN_STRETCH = 15;

    /**
     * A run of boards that do not start with 0 suggests that a spreadsheet has dropped leading zeros, but only if the
     * run is too long to be chance. The run must be this many times the average distance between earlier boards that
     * start with 0. For example, if one board in 10 has started with 0 so far, the run must have 30 * 10 = 300 boards.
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
     * The number of records whose start board may have been shortened by a spreadsheet, as from {@code 0011} to {@code
     * 11}. Such a board does not start with 0. In addition, it is either written without quotes, like a number, or
     * differs in length from a board that it should match, such as its target.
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
        // A spreadsheet writes numbers without quotes, so any unquoted board may have lost zeros. Quotes normally mean
        // that the board was kept as text, but another tool may have added them after the damage. So a quoted board
        // also counts if its length differs from its target's (or, without a target, from the first board's).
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
     * Returns whether the start boards switch here from ascending to descending order, or the reverse, and remembers
     * the new direction.
     *
     * <p>The caller uses this to avoid a false alarm on a sorted file. Sorting puts all the boards that start with 1
     * together, which looks as if a spreadsheet had dropped the leading zeros in that part of the file. A sorted file
     * keeps one direction, while an unsorted file changes direction often.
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
