package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.Phrases;

/**
 * Detects that a spreadsheet has rounded long boards as if they were numbers, so that every digit after the 15th is a
 * zero. An input fails if all its long boards look rounded, or if many consecutive boards do. {@link
 * SpreadsheetDamageCheck} passes in the records.
 */
final class RoundedNumberCounts {
    /**
     * To report a whole file as rounded, we need at least this many boards that look rounded. A spreadsheet keeps only
     * 15 digits of a number and turns the rest into zeros, but one or two boards can end in zeros by chance.
     */
    private static final int ENOUGH_RECORDS = 3;

    /**
     * To report a whole file as rounded, we need at least this many suspicious zeros in total. A spreadsheet reads a
     * board of 0s and 1s as a number, and keeps only 15 digits. So a rounded board of 20 cells ends in five suspicious
     * zeros.
     */
    private static final int ENOUGH_ZEROS = 10;

    /**
     * To report a part of a file as rounded by a spreadsheet, we need at least this many consecutive boards that look
     * rounded. A few are not enough, because in a large file a few consecutive boards can end in zeros by chance.
     */
    private static final int RECORDS_IN_STRETCH = 10;

    /**
     * To report a part of a file as rounded by a spreadsheet, we need at least this many suspicious zeros in that part.
     * A zero is suspicious if it comes after the 15th digit of a board.
     */
    private static final int ZEROS_IN_STRETCH = 30;

    private boolean hasExactRecord;

    // These fields count the consecutive records that look rounded, and their zeros after the 15th digit. A long board
    // that cannot have been rounded resets both counts.
    private int records;
    private int zeros;
    private int previousHash;

    /**
     * Notes a board that a spreadsheet has clearly not rounded, which ends the current run of suspicious boards. A
     * spreadsheet that reads a board as a number turns every digit after the 15th into 0. So a board of 20 digits that
     * ends in 1 was not rounded.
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
        // A file of players' attempts often has the same board many times in a row. The repeats are not counted,
        // because they are no new evidence.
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
