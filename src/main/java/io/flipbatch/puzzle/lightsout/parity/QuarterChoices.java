package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;

/**
 * A collection of choices for one quarter of the board, which {@link ParityProof} scans. A choice is one way to press
 * the cells of the quarter, and its weight grows with its number of presses (see {@link ParitySearch}). The collection
 * is divided into parts, so that several threads can scan it at once.
 */
interface QuarterChoices {
    /** The number of low bits of a {@link #key} that hold the choice. The remaining high bits hold the weight. */
    int CHOICE_BITS = 40;

    /** Receives the choices whose weight is below a limit, during a scan. */
    interface Visitor {
        /**
         * Returns a weight limit: the visitor only needs choices that weigh less. The limit may fall during a scan, but
         * it never rises.
         */
        int limit();

        /**
         * Receives a choice and its weight, packed by {@link QuarterChoices#key}. The weight may be too high, because
         * the limit may have fallen since the scan last read it.
         */
        void visit(long key);
    }

    /** Returns the number of parts that can be scanned independently. */
    int parts();

    /**
     * Visits every choice in this part whose weight is below the visitor's limit, and perhaps some others. Returns the
     * number of steps to charge against the effort limit.
     */
    long scan(int part, Visitor visitor);

    /** Packs a weight and a choice into one number. Sorting these numbers sorts by weight first, and then by choice. */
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
