package io.flipbatch.generate;

import java.util.BitSet;

/**
 * Chooses how many moves each level should need, so that a range such as {@code --answer 0..7} is covered evenly. It
 * goes through the range again and again, in the order 0, 4, 2, 6, 1, 5, 3, 7 (counting with the bits reversed). In
 * that order, even a few levels are spread over the whole range.
 */
final class AnswerCycle {
    private final int least;
    private final int bits;
    /** Bit {@code i} is set while there may still be levels that need {@code least + i} moves. */
    private final BitSet available = new BitSet();

    private int turn;

    AnswerCycle(int least, int most) {
        this.least = least;
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, most - least));
        available.set(0, Math.max(0, most - least + 1));
    }

    boolean hasNext() {
        return !available.isEmpty();
    }

    int next() {
        int index;
        do {
            index = Integer.reverse(turn++) >>> (Integer.SIZE - bits);
        } while (!available.get(index));
        return least + index;
    }

    /** Stops asking for levels that need {@code answer} moves, because no more such levels can be found. */
    void drop(int answer) {
        available.clear(answer - least);
    }
}
