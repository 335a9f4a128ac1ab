package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;

/**
 * A collection of partial solutions of a Lights Out board. The search splits the board into four quarters, such as "the
 * black cells in even rows" of a chessboard colouring. A partial solution says which cells to press in one quarter.
 *
 * <p>Several threads can read the collection at once. Each thread takes a range of entries, called a chunk.
 */
interface PartialSolutions {
    /** A partial solution is packed into a {@code long}, with its id in this many low bits and its presses above. */
    int ID_BITS = 40;

    /** A callback that receives the entries of the collection during a {@link PartialSolutions#scan}. */
    interface Visitor {
        /**
         * Returns a limit that lets the scan skip entries: the visitor needs only entries with fewer presses than this.
         * A later call may return a lower limit, but never a higher limit.
         */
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
