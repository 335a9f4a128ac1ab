package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.text.Phrases;

/**
 * Counts the boards that are numbers of more than 15 digits, and have only zeros after the 15th. An input fails if all
 * its long boards are like that, or if many in a row are.
 */
final class RoundedNumberCounts {
    // A board of 16 cells ends in a zero half of the time, so each limit counts the zeros as well as the records.
    private static final int ENOUGH_RECORDS = 3;
    private static final int ENOUGH_ZEROS = 10;
    private static final int RECORDS_IN_STRETCH = 10;
    private static final int ZEROS_IN_STRETCH = 30;

    private boolean hasExactRecord;

    // These count the rounded records since the last exact record.
    private int records;
    private int zeros;
    private int previousHash;

    void addExactRecord() {
        hasExactRecord = true;
        records = 0;
        zeros = 0;
    }

    void addRoundedRecord(int zerosOfRecord, int recordHash) throws BadInput {
        // A file of attempts often has the same board many times in a row, and the repeats show nothing new.
        if (recordHash != previousHash) {
            previousHash = recordHash;
            records++;
            zeros += zerosOfRecord;
        }
        if (records >= RECORDS_IN_STRETCH && zeros >= ZEROS_IN_STRETCH) {
            throw rounded();
        }
    }

    void check() throws BadInput {
        if (!hasExactRecord && records >= ENOUGH_RECORDS && zeros >= ENOUGH_ZEROS) {
            throw rounded();
        }
    }

    private BadInput rounded() {
        return SpreadsheetDamageCheck.damaged(Phrases.count(records, "long board")
                + " in a row have only zeros after their 15th digit, so a spreadsheet has probably rounded them");
    }
}
