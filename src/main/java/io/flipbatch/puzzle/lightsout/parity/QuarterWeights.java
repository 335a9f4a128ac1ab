package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * Tells the search how many presses each solution makes in one quarter of the board. The ways to press the quarter are
 * numbered, and each way gets a <em>weight</em>: its pressed cells minus its unpressed cells. Cells on which all
 * solutions agree are left out.
 *
 * <p>Counting the cells separately for each way would be slow, but the weights have a regular form. Each cell has a
 * fixed bit mask. The cell adds +1 or -1 to the weight of way number x, and the sign depends on whether {@code mask &
 * x} has an odd number of set bits. A sum of this form is a Walsh-Hadamard transform. So one fast transform computes
 * all n weights in O(n log n).
 */
interface QuarterWeights extends QuarterChoices {
    /**
     * Returns the score of one partial solution: the cells that it presses minus the cells that it does not press. Only
     * the quarter of the cells that this object covers is counted.
     *
     * @param choice the number that identifies the partial solution
     */
    int weightOf(long choice);

    /**
     * Returns all the ways to press this quarter of the board, with the fewest presses first. Returns null if there are
     * more than {@code length} ways, or if this implementation cannot sort them quickly.
     */
    default @Nullable Shortlist allInOrder(int length) {
        return null;
    }
}
