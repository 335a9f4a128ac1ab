package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * Counts the presses that each solution of a Lights Out board makes in one quarter of the cells. Each different way to
 * press the quarter is called a partial solution, and has an id: 0, 1, 2 and so on.
 *
 * <p>Counting cell by cell for each id would be slow, so both implementations count for many ids at once. Let a cell
 * score +1 if it is pressed, and -1 if not. From id 0 to id x, the score changes sign if {@code mask & x} has an odd
 * number of 1 bits, where each cell has a fixed mask. A sum of such terms is a Walsh-Hadamard transform, which takes
 * O(n log n) for n ids. The presses are then (cells + total score) / 2.
 */
interface Quarter extends PartialSolutions {
    /** Returns how many cells of this quarter of the board are pressed by the partial solution with this id. */
    int presses(long id);

    /**
     * Returns all the entries of this collection, with the fewest presses first. Returns null if there are more than
     * {@code maxLength} entries, or if this implementation cannot sort them quickly.
     */
    default @Nullable Shortlist sorted(int maxLength) {
        return null;
    }
}
