package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * The weights of all the choices for one quarter of a board, which {@link ParityProof} compares. A choice says which
 * quiet pattern is added to a known solution on that quarter. Its weight is the number of pressed cells minus the
 * number of unpressed cells. Cells that no quiet pattern presses are left out, so the average weight is zero.
 *
 * <p>Each cell adds +1 or -1 to the weight. A choice flips that sign if it shares an odd number of bits with the cell's
 * signature (see {@link ChessboardHalf}). This is exactly the sign in the Walsh-Hadamard transform. So one fast
 * transform computes the weights of all 2^r choices in O(r · 2^r), instead of O(cells) for each choice.
 */
interface QuarterWeights extends QuarterChoices {
    /**
     * Returns the weight of one choice: the number of pressed cells in the quarter minus the number of unpressed cells.
     */
    int weightOf(long choice);

    /**
     * Returns all the choices, sorted by weight. Returns null if there are more than {@code length} choices, or if this
     * implementation has no fast way to sort them.
     */
    default @Nullable Shortlist allInOrder(int length) {
        return null;
    }
}
