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
        boolean needsSwitchN = ((withoutFirst[n >>> 6] >>> n) & 1) != 0;
        // There are two candidate solutions, one with switch 0 and one without. A candidate is invalid if it presses
        // switch n, which does not exist. When n % 3 != 2, exactly one of them presses switch n (withFirst shows why),
        // so the other is the answer.
        if (n % 3 != 2) {
            return solved(Bits.wrap(needsSwitchN ? withFirst(withoutFirst) : withoutFirst, n));
        }
        // For the remaining lengths, pressing switch 0 makes no difference to whether the missing switch n is needed.
        // If it is needed, there is no solution. If not, the row can be solved both with and without switch 0, and the
        // shorter solution wins.
        if (needsSwitchN) {
            return Outcome.UNSOLVABLE;
        }
        Outcome.Solved pressingFirst = solved(Bits.wrap(withFirst(withoutFirst), n));
        Outcome.Solved skippingFirst = solved(Bits.wrap(withoutFirst, n));
        return pressingFirst.minimum() < skippingFirst.minimum() ? pressingFirst : skippingFirst;
    }

    /**
     * Returns which switches to press if switch 0 is left alone, as one bit for each switch. A row of n bulbs gets n +
     * 1 bits. If the last bit is set, the row cannot be solved this way, because there is no switch n.
     *
     * <p>Let p[i] be 1 if switch i is pressed, and let d[i] be 1 if bulb i must change. Switches i-1, i and i+1 toggle
     * bulb i, so d[i] = p[i-1] XOR p[i] XOR p[i+1]. Combining the equations for bulbs i-1 and i-2 gives p[i] = d[i-1]
     * XOR d[i-2] XOR p[i-3].
     *
     * <p>The loop computes 64 values of p at once. It first puts d[i-1] XOR d[i-2] into each bit i. It then XORs each
     * bit with the bits 3, 6, 9 and so on places below it. This takes only five shifts, because each shift doubles the
     * distance covered.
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
            // Each press depends on the press three switches earlier, which may be in the previous 64-bit word. So bits
            // 0, 3, 6... are XORed with bit 61 of that word, bits 1, 4, 7... with bit 62, and bits 2, 5, 8... with bit
            // 63. The multiplication repeats those three bits across a whole word.
            long carried = (previousPresses >>> 61) * Bits.EVERY_THIRD;
            presses[i] = sum ^ carried;
            previousPresses = presses[i];
            previousChanges = changes;
        }
        return presses;
    }

    /**
     * Takes the presses that fix the bulbs without switch 0, and returns the presses that fix them with switch 0. The
     * two differ at switches 0, 1, 3, 4, 6, 7 and so on, which is every switch except 2, 5, 8 and so on.
     *
     * <p>The reason is a chain of corrections. Switch 0 toggles bulbs 0 and 1. Switch 1 toggles them back, but also
     * toggles bulb 2. Switch 3 toggles bulb 2 back, but also toggles bulbs 3 and 4. From there the same steps repeat,
     * three bulbs further on.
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
