package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.Phrases;

/**
 * Detects that a spreadsheet has rounded long boards as if they were numbers, so that every digit after the 15th is a
 * zero. An input fails if all its long boards look rounded, or if many consecutive boards do. {@link
 * SpreadsheetDamageCheck} passes in the records.
 */
final class RoundedNumberCounts {
    // A board can end in zeros by chance. So even if every long board of a file looks rounded, the file fails only if
    // it has this many long boards, with this many zeros in total after their 15th digits.
    private static final int ENOUGH_RECORDS = 3;
    private static final int ENOUGH_ZEROS = 10;

    // If only a part of a file looks rounded, more proof is needed: this many consecutive boards, with this many zeros.
    private static final int RECORDS_IN_STRETCH = 10;
    private static final int ZEROS_IN_STRETCH = 30;

    private boolean hasExactRecord;

    // These fields count the consecutive records that look rounded, and their zeros after the 15th digit. A long board
    // that cannot have been rounded resets both counts.
    private int records;
    private int zeros;
    private int previousHash;

    /**
     * Notes a board of more than 15 cells that a spreadsheet cannot have rounded, for example because it ends in 1.
     * This ends the current run of boards that look rounded.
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
