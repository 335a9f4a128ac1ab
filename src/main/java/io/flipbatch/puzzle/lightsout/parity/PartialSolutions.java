package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;

/**
 * A collection of partial solutions of a Lights Out board. A partial solution says which cells to press in one quarter
 * of the board. The collection is divided into chunks, so that several threads can read it at once.
 */
interface PartialSolutions {
    /** A partial solution is packed into a {@code long}, with its id in this many low bits and its presses above. */
    int ID_BITS = 40;

    /** A callback that receives the partial solutions that have few presses. */
    interface Visitor {
        /** Returns the number of presses at which a solution is too long to be useful. The number never rises. */
        int limit();

        void visit(long partial);
    }

    int chunks();

    /**
     * Passes the entries of one chunk of this collection to the visitor. Entries with {@code visitor.limit()} presses
     * or more may be skipped.
     *
     * @return the work done, in steps that count towards the user's step limit
     */
    long scan(int chunk, Visitor visitor);

    /** Packs two numbers into one {@code long}. Sorting such values puts the fewest presses first. */
    static long pack(int presses, long id) {
        return ((long) presses << ID_BITS) | id;
    }

    static int pressesOf(long partial) {
        return (int) (partial >> ID_BITS);
    }

    static long idOf(long partial) {
        return partial & Bits.lowMask(ID_BITS);
    }
}
