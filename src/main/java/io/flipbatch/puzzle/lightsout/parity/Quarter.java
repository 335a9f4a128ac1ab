package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * Counts presses in one quarter of a Lights Out board, such as the black cells in even rows of a chessboard colouring.
 * The cells that a solution presses in the quarter are called a partial solution. The partial solutions are numbered by
 * ids: 0, 1, 2 and so on.
 *
 * <p>Each cell has a bit mask that says how the cell depends on the id. With the mask 0b101, flipping bit 0 or bit 2 of
 * the id changes the cell from pressed to unpressed, or back. Flipping bit 1 leaves the cell as it is.
 *
 * <p>Counting for each id separately would be slow. So give a cell the score +1 if it is pressed, and -1 if not. The
 * number of presses is then (cells + total score) / 2. A cell that scores s for id 0 scores {@code s *
 * (-1)^bitCount(mask & x)} for id x. Summed over the cells, this is the formula of the Walsh-Hadamard transform. {@link
 * TabulatedQuarter} and {@link StreamedQuarter} use that transform to count for n ids at once, in O(n log n).
 */
interface Quarter extends PartialSolutions {
    /** Returns the number of presses in one way of pressing this quarter. The ways are numbered by ids, from 0. */
    int presses(long id);

    /**
     * Lists every way in which a solution can press this quarter of the board, sorted from fewest presses to most.
     * Returns null if there are more than {@code maxLength} ways, or if this implementation cannot sort them quickly.
     */
    default @Nullable Shortlist sorted(int maxLength) {
        return null;
    }
}
