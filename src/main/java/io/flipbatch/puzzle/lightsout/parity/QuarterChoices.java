package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;

/**
 * A collection of partial solutions of a Lights Out board. Each entry is one way to press a quarter of the cells,
 * namely every second cell in every second row. {@link ParityProof} combines the entries of two collections into
 * complete solutions. A collection is divided into parts, so that several threads can read it at once.
 */
interface QuarterChoices {
    /**
     * The number of low bits that identify a candidate solution in a packed {@code long}. The remaining high bits hold
     * a score that grows with the candidate's presses, so that sorting puts the fewest presses first.
     */
    int CHOICE_BITS = 40;

    /**
     * A callback that receives candidates from {@link #scan}. It sets a limit, so that candidates with too many presses
     * can be skipped.
     */
    interface Visitor {
        /**
         * Returns the score at which a candidate has too many presses to be useful. The score, or weight, is pressed
         * cells minus unpressed cells. The caller may skip candidates with this score or more. The limit may fall as
         * better candidates are found, but it never rises.
         */
        int limit();

        /**
         * Receives one candidate solution, packed by {@link QuarterChoices#key}. The candidate may have more presses
         * than {@link #limit} now allows, because the limit can fall after the caller has read it.
         */
        void visit(long key);
    }

    /**
     * Returns the number of parts into which this collection is divided. Different threads may read different parts at
     * once.
     */
    int parts();

    /**
     * Passes the candidates in one part of this collection to the visitor. Candidates whose weight (a measure of their
     * presses) reaches the visitor's limit may be skipped. Returns the work done, in steps that count towards the
     * user's effort limit.
     */
    long scan(int part, Visitor visitor);

    /**
     * Packs a candidate's weight (a measure of its presses) and its number into one sort key. Sorting the keys puts the
     * candidates with the fewest presses first, and breaks ties by number.
     */
    static long key(int weight, long choice) {
        return ((long) weight << CHOICE_BITS) | choice;
    }

    static int weight(long key) {
        return (int) (key >> CHOICE_BITS);
    }

    static long choice(long key) {
        return key & Bits.lowMask(CHOICE_BITS);
    }
}
