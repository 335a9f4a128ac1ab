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
     * The fewest boards that must look rounded before a whole file is reported as damaged. A spreadsheet keeps only 15
     * digits of a number and turns the rest into zeros, but one or two boards can end in zeros by chance.
     */
    private static final int ENOUGH_RECORDS = 3;

    /**
     * The fewest trailing zeros, summed over all boards, before a whole file is reported as rounded by a spreadsheet.
     * Only the zeros after the 15th digit count, so a board of 20 digits contributes five.
     */
    private static final int ENOUGH_ZEROS = 10;

    /**
     * The fewest consecutive boards that must look rounded, with only zeros after the 15th digit, to show that a
     * spreadsheet has damaged a part of a file. This is more than {@link #ENOUGH_RECORDS}, because a large intact file
     * can have a short run of such boards by chance.
     */
    private static final int RECORDS_IN_STRETCH = 10;

    /**
     * The fewest trailing zeros, summed over a run of consecutive boards, to show that a spreadsheet has rounded those
     * boards to 15 digits. Only the zeros after the 15th digit count.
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
