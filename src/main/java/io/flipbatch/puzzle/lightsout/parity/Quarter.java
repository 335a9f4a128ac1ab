package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * Counts presses in one quarter of a Lights Out board, such as the black cells in even rows of a chessboard colouring.
 * Different solutions press different sets of cells in the quarter. Each such set is called a partial solution, and has
 * an id: 0, 1, 2 and so on.
 *
 * <p>Each cell has a bit mask. To see whether partial solution x presses the cell, count the 1 bits in {@code mask &
 * x}. If the count is even, x treats the cell as partial solution 0 does. If the count is odd, x does the opposite.
 *
 * <p>Doing that for every cell and every id would be slow, so {@link TabulatedQuarter} and {@link StreamedQuarter}
 * handle n ids at once, in O(n log n). They start with an array of zeros. For each cell, they add 1 to {@code
 * array[mask]} if partial solution 0 presses the cell, and subtract 1 if not. Then they apply the Walsh-Hadamard
 * transform, which sets {@code array[x]} to the sum of {@code array[mask] * (-1)^bitCount(mask & x)} over all masks.
 * That sum is the number of cells that x presses, minus the number that x does not press. For example, a sum of -4 over
 * 10 cells means 3 presses.
 */
interface Quarter extends PartialSolutions {
    /** Returns how many cells the partial solution with this id presses. */
    int presses(long id);

    /**
     * Returns all the partial solutions, sorted with the fewest presses first. Returns null if there are more than
     * {@code maxLength}, or if this implementation cannot sort them quickly.
     */
    default @Nullable Shortlist sorted(int maxLength) {
        return null;
    }
}
