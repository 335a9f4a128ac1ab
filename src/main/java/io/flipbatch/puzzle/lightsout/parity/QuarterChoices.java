package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;

/**
 * A collection of ways to press one quarter of the board. {@link ParityProof} loops over such collections, and combines
 * their entries into complete solutions. The collection is divided into parts, so that several threads can read it at
 * once.
 */
interface QuarterChoices {
    /**
     * The search packs a candidate's number and its weight (a measure of its presses) into one {@code long}. The number
     * takes this many low bits, and the weight takes the remaining high bits.
     */
    int CHOICE_BITS = 40;

    /**
     * A callback that receives candidates from {@link #scan}. It sets a limit, so that candidates with too many presses
     * can be skipped.
     */
    interface Visitor {
        /**
         * Returns the cut-off: candidates with this weight or more have too many presses, and need not be passed to
         * {@link #visit}. The cut-off may fall as better candidates are found, but it never rises.
         */
        int limit();

        /**
         * Receives one candidate, whose number and weight are packed into {@code key}. Do not assume that the weight is
         * below {@link #limit}, because the caller may have read the limit before it last fell.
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
