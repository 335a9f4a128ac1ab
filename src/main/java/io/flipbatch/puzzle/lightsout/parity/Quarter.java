package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * Counts the presses in one quarter of the cells of a Lights Out board. Colour the board like a chessboard. The four
 * quarters are the black cells in even rows, the black cells in odd rows, and the same for white. Each set of presses
 * that a solution can make in the quarter is called a partial solution, and has an id: 0, 1, 2 and so on.
 *
 * <p>{@link SolutionNumbering} gives each cell a mask, which marks the bits of an id that affect the cell. With the
 * mask 0b101, flipping bit 0 or bit 2 of the id adds or removes the press on that cell.
 *
 * <p>Testing every cell for every id would be slow. So {@link TabulatedQuarter} and {@link StreamedQuarter} count the
 * presses for n ids at once, in O(n log n):
 *
 * <ol>
 *   <li>Start with an array of zeros. For each cell, add 1 to {@code array[mask]} if id 0 presses the cell, and
 *       subtract 1 if not.
 *   <li>Apply the Walsh-Hadamard transform. It sets {@code array[id]} to the sum, over all masks, of the old {@code
 *       array[mask] * (-1)^bitCount(mask & id)}.
 *   <li>Now {@code array[id]} is the number of pressed cells minus the number of unpressed cells. For example, -4 in a
 *       quarter of 10 cells means 3 presses.
 * </ol>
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
