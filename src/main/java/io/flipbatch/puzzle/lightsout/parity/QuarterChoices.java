package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;

/** Some of a quarter's choices with their weights, in parts that different threads can scan at once. */
interface QuarterChoices {
    /** The low bits of a {@link #key}, which hold the choice. */
    int CHOICE_BITS = 40;

    /** Receives the light choices of a part. */
    interface Visitor {
        /** The weight from which on choices are of no interest. It may fall during a scan, and never rises. */
        int limit();

        /** Takes a choice. The scan may have missed a fall of the limit, so this one may be too heavy after all. */
        void visit(long key);
    }

    int parts();

    /** Visits at least every choice of a part that is lighter than the visitor's limit, and returns the steps taken. */
    long scan(int part, Visitor visitor);

    /** A weight and a choice in one number, which sorts by weight first. */
    static long key(int weight, long choice) {
        return ((long) weight << CHOICE_BITS) | choice;
    }

    static int weight(long key) {
        return (int) (key >> CHOICE_BITS);
    }

    static long choice(long key) {
        return key & Bits.lowest(CHOICE_BITS);
    }
}
