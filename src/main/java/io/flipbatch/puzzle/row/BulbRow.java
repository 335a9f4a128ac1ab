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
        // Pressing switch 0 inverts the forced presses in the pattern 110110110..., which has a 0 at position N if and
        // only if N mod 3 = 2. For any other N, the two choices disagree about switch N, so exactly one of them is a
        // solution.
        if (n % 3 != 2) {
            return solved(Bits.wrap(needsSwitchN ? withFirst(withoutFirst) : withoutFirst, n));
        }
        // Here N mod 3 = 2, so the two choices agree about switch N: either both fail, or both are solutions.
        if (needsSwitchN) {
            return Outcome.UNSOLVABLE;
        }
        Outcome.Solved pressingFirst = solved(Bits.wrap(withFirst(withoutFirst), n));
        Outcome.Solved skippingFirst = solved(Bits.wrap(withoutFirst, n));
        return pressingFirst.minimum() < skippingFirst.minimum() ? pressingFirst : skippingFirst;
    }

    /**
     * Returns the presses p[0] to p[N] that are forced if switch 0 is not pressed, as one bit for each switch.
     *
     * <p>Combining the rule p[i+1] = d[i] XOR p[i] XOR p[i-1] for two neighbouring bulbs gives p[i] = d[i-1] XOR d[i-2]
     * XOR p[i-3]. Two shifts compute d[i-1] XOR d[i-2] for a whole word of 64 bulbs. What remains is a running XOR over
     * every third bit, which takes five more shifts: by 3, 6, 12, 24 and 48.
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
            // The running XOR continues from the last three presses of the previous word. The multiplication repeats
            // those three bits across this whole word.
            previousPresses = sum ^ ((previousPresses >>> 61) * Bits.EVERY_THIRD);
            presses[i] = previousPresses;
            previousChanges = changes;
        }
        return presses;
    }

    /** Converts the forced presses without switch 0 into those with switch 0, by XOR with the pattern 110110110... */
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
