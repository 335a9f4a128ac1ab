package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.Phrases;

/**
 * Detects boards that a spreadsheet has damaged by reading them as numbers. A spreadsheet keeps only 15 digits, so it
 * rounds the board {@code 10110110110110111011} to {@code 10110110110110100000}.
 *
 * <p>An input fails if all its long boards end in zeros like this, or if many consecutive boards do. {@link
 * SpreadsheetDamageCheck} passes in the records.
 */
final class RoundedNumberCounts {
    /**
     * To report a whole file as rounded, we need at least this many boards that look rounded. A spreadsheet keeps only
     * 15 digits of a number and turns the rest into zeros, but one or two boards can end in zeros by chance.
     */
    private static final int ENOUGH_RECORDS = 3;

    /**
     * A spreadsheet turns every digit after the 15th into 0. We blame a spreadsheet for a whole file only if the boards
     * have at least this many such zeros in total. For example, three boards of 16 digits give only three zeros, which
     * could be chance.
     */
    private static final int ENOUGH_ZEROS = 10;

    /**
     * A spreadsheet may have damaged only part of a file, by turning every digit after the 15th into 0. We report that
     * only if at least this many consecutive boards end in such zeros. In a large file, a few will do so by chance.
     */
    private static final int RECORDS_IN_STRETCH = 10;

    /**
     * Like {@link #ENOUGH_ZEROS}, but for a series of consecutive boards instead of the whole file. The limit is
     * higher, because a large file has many series that could end in zeros by chance.
     */
    private static final int ZEROS_IN_STRETCH = 30;

    private boolean hasExactRecord;

    // A spreadsheet turns every digit after the 15th into 0. These fields count the latest consecutive records that
    // look like that, and their zeros. For example, two boards of 20 digits give records = 2 and zeros = 10.
    private int records;
    private int zeros;
    private int previousHash;

    /**
     * Notes that an intact board was seen, and restarts the count of consecutive damaged boards. For example, a board
     * of 20 digits that ends in 1 is intact, because a spreadsheet would have turned its last five digits into zeros.
     */
    void addExactRecord() {
        hasExactRecord = true;
        records = 0;
        zeros = 0;
    }

    /**
     * Counts a record whose board has only zeros after its 15th digit, as if a spreadsheet had rounded it. Throws if
     * too many consecutive records look like that.
     */
    void addRoundedRecord(int zerosOfRecord, int recordHash) throws BadInput {
        // If 100 players attempted the same board, the file may repeat it 100 times. Count it once, because a single
        // board can end in zeros by chance.
        if (recordHash != previousHash) {
            previousHash = recordHash;
            records++;
            zeros += zerosOfRecord;
        }
        if (records >= RECORDS_IN_STRETCH && zeros >= ZEROS_IN_STRETCH) {
            throw roundingError();
        }
    }

    void check() throws BadInput {
        if (!hasExactRecord && records >= ENOUGH_RECORDS && zeros >= ENOUGH_ZEROS) {
            throw roundingError();
        }
    }

    private BadInput roundingError() {
        return SpreadsheetDamageCheck.damaged(Phrases.count(records, "long board")
                + " in a row have only zeros after their 15th digit, so a spreadsheet has probably rounded them");
    }
}
