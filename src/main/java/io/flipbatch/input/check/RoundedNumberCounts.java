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
     * A spreadsheet reads a long board of 0s and 1s as a number, and turns every digit after the 15th into 0. We reject
     * a file in which all long boards end like that, but only if it has at least this many. One or two could be chance.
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
     * To reject a file that is only partly damaged, we need consecutive boards with at least this many zeros after
     * their 15th digits, in total. Ten boards of 18 digits that each end in 000 are just enough. The number is high
     * because a large file has many chances to contain such boards by accident.
     */
    private static final int ZEROS_IN_STRETCH = 30;

    private boolean hasExactRecord;

    // These two totals cover the records since the last intact board. For example, two boards of 20 digits that each
    // end in 00000 count as 2 rounded records and 10 zeros.
    private int consecutiveRounded;
    private int zerosAfter15thDigit;
    private int previousHash;

    /**
     * Notes a board that a spreadsheet cannot have rounded, such as a board of 20 digits that ends in 1. This ends the
     * current series of boards that look rounded.
     */
    void addExactRecord() {
        hasExactRecord = true;
        consecutiveRounded = 0;
        zerosAfter15thDigit = 0;
    }

    /**
     * Counts a record whose board has only zeros after its 15th digit, as if a spreadsheet had rounded it. Throws if
     * too many consecutive records look like that.
     */
    void addRoundedRecord(int zerosOfRecord, int recordHash) throws BadInput {
        // Skip a record that repeats the previous record. One board may end in zeros by chance, and be listed once for
        // each of 100 players. That must not count as 100 boards that a spreadsheet has rounded.
        if (recordHash != previousHash) {
            previousHash = recordHash;
            consecutiveRounded++;
            zerosAfter15thDigit += zerosOfRecord;
        }
        if (consecutiveRounded >= RECORDS_IN_STRETCH && zerosAfter15thDigit >= ZEROS_IN_STRETCH) {
            throw roundingError();
        }
    }

    void check() throws BadInput {
        if (!hasExactRecord && consecutiveRounded >= ENOUGH_RECORDS && zerosAfter15thDigit >= ENOUGH_ZEROS) {
            throw roundingError();
        }
    }

    private BadInput roundingError() {
        return SpreadsheetDamageCheck.damaged(Phrases.count(consecutiveRounded, "long board")
                + " in a row have only zeros after their 15th digit, so a spreadsheet has probably rounded them");
    }
}
