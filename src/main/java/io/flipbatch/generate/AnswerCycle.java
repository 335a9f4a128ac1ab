package io.flipbatch.generate;

import java.util.BitSet;

/**
 * Tells {@link Generator} which answer (minimum number of moves) the next level should have. It cycles through the
 * requested range, and skips the answers for which no level is left. The order is bit-reversed, as in 0, 4, 2, 6, 1, 5,
 * 3, 7, so that even the first few answers are spread over the whole range.
 */
final class AnswerCycle {
    private final int least;
    private final int count;
    private final int bits;
    private final BitSet exhausted = new BitSet();
    private int remaining;
    private int turn;

    AnswerCycle(int least, int most) {
        this.least = least;
        count = Math.max(0, most - least + 1);
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, count - 1));
        remaining = count;
    }

    boolean hasNext() {
        return remaining > 0;
    }

    int next() {
        int index;
        do {
            index = Integer.reverse(turn++) >>> (Integer.SIZE - bits);
        } while (index >= count || exhausted.get(index));
        return least + index;
    }

    /** Stops asking for levels that need {@code answer} moves, because no more such levels can be found. */
    void drop(int answer) {
        exhausted.set(answer - least);
        remaining--;
    }
}
