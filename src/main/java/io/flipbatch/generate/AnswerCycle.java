package io.flipbatch.generate;

import java.util.BitSet;

/**
 * Goes round and round a range of answers, leaving out those that have run out. The order is that of halving, as in 0,
 * 4, 2, 6, 1, 5, 3, 7, so that even the first few are spread over the whole range.
 */
final class AnswerCycle {
    private final int least;
    private final int count;
    private final int bits;
    private final BitSet spent = new BitSet();
    private int left;
    private int turn;

    AnswerCycle(int least, int most) {
        this.least = least;
        count = Math.max(0, most - least + 1);
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, count - 1));
        left = count;
    }

    boolean hasNext() {
        return left > 0;
    }

    int next() {
        int index;
        do {
            index = Integer.reverse(turn++) >>> (Integer.SIZE - bits);
        } while (index >= count || spent.get(index));
        return least + index;
    }

    void drop(int answer) {
        spent.set(answer - least);
        left--;
    }
}
