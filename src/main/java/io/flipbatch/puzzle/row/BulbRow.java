package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;

/**
 * Solves Baekjoon 2138, bulbs and switches, in linear time. {@link Bulbs} states the rules.
 *
 * <p>The order of presses does not matter, and pressing a switch twice changes nothing. So a solution is just a set of
 * switches. Number the N bulbs and switches from 0. Let p[i] be 1 if switch i is pressed, and let d[i] be 1 if bulb i
 * differs from the target.
 *
 * <p>Suppose that we have decided whether to press switch 0. The only other switch that reaches bulb 0 is switch 1, so
 * bulb 0 now decides whether switch 1 is pressed. Then bulb 1 decides switch 2, and so on. In general, p[i+1] = d[i]
 * XOR p[i] XOR p[i-1]. The last bulb decides "switch N", which does not exist, so the presses are a solution if and
 * only if p[N] is 0. There are only two choices for switch 0, and the answer is the shorter of the solutions that they
 * give.
 *
 * <p>For example, take the start 000 and the target 010. Without switch 0, the rule gives p[0..3] = 0, 0, 1, 1, which
 * fails because it needs switch 3. With switch 0, the rule gives 1, 1, 1, 0, so the answer is 3.
 *
 * <p>This class computes the same presses as that textbook loop, but for 64 bulbs at a time. See {@link
 * #forcedPresses}.
 */
record BulbRow(Bits from, Bits to) implements BitRow {
    @Override
    public Puzzle puzzle() {
        return Bulbs.PUZZLE;
    }

    @Override
    public Outcome solve(long effort) {
        int n = from.length();
        long[] withoutFirst = forcedPresses();
        boolean lastBulbStaysWrong = ((withoutFirst[n >>> 6] >>> n) & 1) != 0;
        // We can either skip switch 0 or press it. Either way, the other switches can fix every bulb except perhaps the
        // last. When n % 3 != 2, the two choices leave the last bulb in opposite states, so exactly one choice solves
        // the row.
        if (n % 3 != 2) {
            return solved(Bits.wrap(lastBulbStaysWrong ? withFirst(withoutFirst) : withoutFirst, n));
        }
        // Here n is 2, 5, 8 and so on. At these lengths the last bulb ends in the same state whether or not we start by
        // pressing switch 0. So either both choices fail, or both solve the row and we take the shorter solution.
        if (lastBulbStaysWrong) {
            return Outcome.UNSOLVABLE;
        }
        Outcome.Solved pressingFirst = solved(Bits.wrap(withFirst(withoutFirst), n));
        Outcome.Solved skippingFirst = solved(Bits.wrap(withoutFirst, n));
        return pressingFirst.minimum() < skippingFirst.minimum() ? pressingFirst : skippingFirst;
    }

    /**
     * Returns the presses that fix the bulbs from left to right, if switch 0 is not pressed. Bit i is set if switch i
     * is pressed. For n bulbs there is one extra bit, bit n, which is set if the last bulb is still wrong at the end.
     *
     * <p>Let p[i] be bit i of the result, and let d[i] be 1 if bulb i must change. Each switch is the last chance to
     * fix the bulb on its left, which gives the first two equations. Substituting the second into the first cancels
     * p[i-2] and gives the third:
     *
     * <pre>
     * p[i]   = d[i-1] ^ p[i-1] ^ p[i-2]
     * p[i-1] = d[i-2] ^ p[i-2] ^ p[i-3]
     * p[i]   = d[i-1] ^ d[i-2] ^ p[i-3]
     * </pre>
     *
     * <p>So p is a running XOR over every third position. The loop computes it for 64 bits at once, like a parallel
     * prefix sum: it shifts by 3, 6, 12, 24 and 48, and XORs after each shift.
     */
    private long[] forcedPresses() {
        long[] presses = new long[Bits.wordsFor(from.length() + 1)];
        long previousChanges = 0;
        long previousPresses = 0;
        for (int i = 0; i < presses.length; i++) {
            long changes = from.word(i) ^ to.word(i);
            long sum = ((changes << 1) | (previousChanges >>> 63)) ^ ((changes << 2) | (previousChanges >>> 62));
            for (int stride = 3; stride < Long.SIZE; stride *= 2) {
                sum ^= sum << stride;
            }
            // Each press depends on the press three places earlier, so bits 61, 62 and 63 of the previous word affect
            // every third bit of this word. The multiplication repeats the three bits across all 64 positions: binary
            // 011 becomes ...011011011.
            long carried = (previousPresses >>> 61) * Bits.EVERY_THIRD;
            presses[i] = sum ^ carried;
            previousPresses = presses[i];
            previousChanges = changes;
        }
        return presses;
    }

    /**
     * Takes the presses that fix the row without using switch 0, and returns the presses that fix the row using switch
     * 0. In both cases, the last bulb may still be wrong.
     *
     * <p>The method inverts the choice for switches 0, 1, 3, 4, 6, 7 and so on. Together, these switches change no bulb
     * except perhaps the last. For example, in a row of 5, switches 0 and 1 together toggle only bulb 2, and switches 3
     * and 4 toggle bulb 2 back.
     */
    private static long[] withFirst(long[] withoutFirst) {
        long[] presses = new long[withoutFirst.length];
        for (int i = 0; i < presses.length; i++) {
            presses[i] = withoutFirst[i] ^ ~Bits.everyThirdMask(i, 2);
        }
        return presses;
    }

    private static Outcome.Solved solved(Bits presses) {
        return new Outcome.Solved(presses.count(), () -> presses.ones().mapToObj(RowPress::around));
    }
}
