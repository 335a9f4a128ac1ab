package io.flipbatch.puzzle.lightsout.parity;

import org.jspecify.annotations.Nullable;

/**
 * The weight of one quarter of a solution under every choice of quiet pattern: its pressed cells less its unpressed
 * ones. Cells that no quiet pattern presses are left out, which centres the weights on zero.
 *
 * <p>A choice negates a cell's weight if it shares an odd number of bits with the cell's signature. That is the sign
 * which the Walsh-Hadamard transform gives the pair, so one transform weighs many choices at once.
 */
interface QuarterWeights extends QuarterChoices {
    int at(long choice);

    /** All choices in order, if they fit in a list of this length and sorting them is quicker than collecting them. */
    default @Nullable Shortlist allInOrder(int length) {
        return null;
    }
}
