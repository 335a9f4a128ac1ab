package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * Counts the presses that each solution of a Lights Out board makes in one quarter of the cells. The set of cells that
 * a solution presses in the quarter is called a partial solution. Each different set has an id: 0, 1, 2 and so on.
 *
 * <p>Each cell has a bit mask, which lists the bits of an id that toggle the press on that cell. Give a cell the score
 * +1 if it is pressed, and -1 if not. If a cell scores s for id 0, then it scores {@code s * (-1)^bitCount(mask & x)}
 * for id x. The number of presses is (cells + total score) / 2.
 *
 * <p>Adding up the scores separately for each id would be slow. But the list of totals is exactly a Walsh-Hadamard
 * transform, so both implementations compute the totals for n ids together, in O(n log n).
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
