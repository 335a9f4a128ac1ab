package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * Tells the search how many presses each solution makes in one quarter of the board. Each way in which solutions can
 * press the quarter has a number, called a choice. Its weight is the number of pressed cells minus the number of
 * unpressed cells. Cells on which all solutions agree are left out.
 *
 * <p>Counting the cells for every choice would be slow. Each cell adds +1 or -1 to the weight, and has a bit mask.
 * Choice x flips the cell's sign if {@code mask & x} has an odd number of set bits. That is the definition of the
 * Walsh-Hadamard transform. So one fast transform computes the weights of all n choices in O(n log n).
 */
interface QuarterWeights extends QuarterChoices {
    /**
     * Returns the number of pressed cells minus the number of unpressed cells, when this quarter of the board is
     * pressed in the way that has the number {@code choice}.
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
