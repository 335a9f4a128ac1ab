package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;

/**
 * A collection of partial solutions of a Lights Out board. The search splits the board into four quarters, such as "the
 * black cells in even rows" of a chessboard colouring. A partial solution says which cells to press in one quarter.
 *
 * <p>Several threads can read the collection at once. Each thread takes a range of entries, called a chunk.
 */
interface PartialSolutions {
    /**
     * A partial solution is packed into one {@code long}: its id in the low 40 bits, and its number of presses in the
     * high 24 bits.
     */
    int ID_BITS = 40;

    /** A callback that receives the entries of the collection during a {@link PartialSolutions#scan}. */
    interface Visitor {
        /**
         * Returns the number of presses that is too many for this visitor. If it returns 20, {@link
         * PartialSolutions#scan} may skip every partial solution with 20 presses or more. Later calls may return a
         * smaller number, but never a larger number.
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

    /**
     * Combines a press count and an id into one entry. The count goes in the high bits, so that sorting entries puts
     * the fewest presses first.
     */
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
