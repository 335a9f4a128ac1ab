package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Counts how many rows of 0s and 1s start with a zero. About half of all rows should, so an input fails if almost none
 * of its rows do, or if a long stretch of it has none.
 */
final class LeadingZeroCounts {
    private static final int ENOUGH_RECORDS = 10;

    /** At least one record in this many must have a leading zero. */
    private static final int RAREST_ZERO = 20;

    private static final int LONG_STRETCH = 60;
    private static final int SUSPECTS_IN_STRETCH = 15;

    /**
     * A stretch must also be this many times as long as the usual gap between leading zeros. Otherwise, a large file of
     * mostly lit rows would fail by chance.
     */
    private static final int USUAL_GAPS_IN_STRETCH = 30;

    /** A record without a leading zero. The prefixes are the first eight cells, and they sort as the text does. */
    record Row(int startLength, int targetLength, long startPrefix, long targetPrefix, boolean isQuoted) {
        static Row of(Span start, Span target, boolean isQuoted) {
            return new Row(start.length(), target.length(), prefix(start), prefix(target), isQuoted);
        }

        private static long prefix(Span row) {
            return row.isEmpty() ? 0 : Long.reverseBytes(row.firstWord());
        }

        /** Returns whether the start is not as long as the target or, without a target, as another record's start. */
        boolean isUneven(Row other) {
            return startLength != (targetLength > 0 ? targetLength : other.startLength);
        }
    }

    private long records;
    private long recordsWithZero;
    private long suspects;
    private @Nullable Row first;
    private @Nullable Row previous;
    private boolean wasAscending;

    // A stretch is the records since the last leading zero.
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

    void addRecordWithoutZero(Row row) throws BadInput {
        // A file of attempts often has the same board many times in a row, and the repeats show nothing new.
        if (row.isQuoted && row.equals(previous)) {
            return;
        }
        first = first == null ? row : first;
        firstOfStretch = firstOfStretch == null ? row : firstOfStretch;
        records++;
        stretchLength++;
        // Quotes may have been added after the damage, so they are trusted only if the lengths agree too.
        suspects += !row.isQuoted || row.isUneven(first) ? 1 : 0;
        if (previous != null && changesDirection(previous, row)) {
            boolean hasNewTarget = !row.isQuoted && row.targetPrefix != previous.targetPrefix;
            suspectsInStretch += hasNewTarget || row.isUneven(firstOfStretch) ? 1 : 0;
        }
        previous = row;
        if (stretchLength >= LONG_STRETCH
                && suspectsInStretch >= SUSPECTS_IN_STRETCH
                && stretchLength * recordsWithZero >= USUAL_GAPS_IN_STRETCH * (records - stretchLength)) {
            throw lost(stretchLength + " records of 0s and 1s in a row have no leading zero");
        }
    }

    /** An intact file has a long stretch without leading zeros if it is sorted, so only unsorted rows are suspect. */
    private boolean changesDirection(Row before, Row row) {
        boolean changes = wasAscending ? row.startPrefix < before.startPrefix : row.startPrefix > before.startPrefix;
        wasAscending ^= changes;
        return changes;
    }

    void check() throws BadInput {
        if (records >= ENOUGH_RECORDS && recordsWithZero * RAREST_ZERO < records && 4 * suspects >= records) {
            throw lost("only " + Phrases.number(recordsWithZero) + " of " + Phrases.count(records, "record")
                    + " of 0s and 1s have a leading zero");
        }
    }

    private static BadInput lost(String sign) {
        return SpreadsheetDamageCheck.damaged(sign + ", so a spreadsheet has probably dropped the zeros");
    }
}
