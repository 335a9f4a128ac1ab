package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import org.jspecify.annotations.Nullable;

/**
 * Solves Baekjoon 30023, red, green and blue bulbs, in linear time. {@link Rgb} states the rules.
 *
 * <p>A press changes three neighbouring bulbs. The order of presses does not matter, and making the same press three
 * times changes nothing.
 *
 * <p>To turn the row blue, go from left to right. At each bulb, press it together with the next two bulbs until it is
 * blue. There is no choice, because presses further right cannot reach this bulb. Stop before the last two bulbs, where
 * a press no longer fits. If both are now blue, the row is solved. If not, it can never be all blue. For example, GRRG
 * becomes BGGG and then BBBB, in two presses.
 *
 * <p>The textbook solution repeats this for red and for green, and takes the smallest total. This class computes only
 * the presses for blue, and {@link PressesToBlue} derives the other two colours from them.
 *
 * @param reds one bit for each bulb, which is 1 if the bulb is red
 * @param greens one bit for each bulb, which is 1 if the bulb is green. All other bulbs are blue
 */
record ColourRow(Bits reds, Bits greens) implements Instance {
    @Override
    public Puzzle puzzle() {
        return Rgb.PUZZLE;
    }

    @Override
    public Size size() {
        return Size.Row.of(reds.length());
    }

    @Override
    public Outcome solve(long effort) {
        PressesToBlue presses = pressesToBlue();
        int bestGoal = 0;
        int best = Integer.MAX_VALUE;
        for (int goal = 0; goal < 3; goal++) {
            int total = presses.isSolution(goal) ? presses.total(goal) : Integer.MAX_VALUE;
            if (total < best) {
                best = total;
                bestGoal = goal;
            }
        }
        int goal = bestGoal;
        return best == Integer.MAX_VALUE ? Outcome.UNSOLVABLE : new Outcome.Solved(best, () -> presses.moves(goal));
    }

    /**
     * Returns how often to press at each position so that the row becomes blue, working from left to right.
     *
     * <p>Let p[i] be the number of presses whose leftmost bulb is bulb i. Let d[i] be the number of colour changes that
     * bulb i needs to become blue. A press changes three bulbs, so p[i] + p[i-1] + p[i-2] = d[i] modulo 3. Subtracting
     * the same equation for bulb i-1 gives p[i] = d[i] - d[i-1] + p[i-3]. So p is a running sum over every third
     * position.
     *
     * <p>The code computes this sum for 64 bulbs at once, with bit operations. Each number is 0, 1 or 2, and is stored
     * in two {@code long}s: bit i of "ones" is set if number i is 1, and bit i of "twos" is set if it is 2.
     */
    private PressesToBlue pressesToBlue() {
        long[] allOnes = new long[reds.wordCount()];
        long[] allTwos = new long[reds.wordCount()];
        long previousRed = 0;
        long previousGreen = 0;
        long previousOnes = 0;
        long previousTwos = 0;
        for (int i = 0; i < allOnes.length; i++) {
            long red = reds.word(i);
            long green = greens.word(i);
            // Take the number of colour changes that each bulb needs to become blue (1 for green, 2 for red), and
            // subtract the same number for its left neighbour, modulo 3. The subtraction is done as an addition: a
            // green neighbour adds 2, which equals -1, and a red neighbour adds 1, which equals -2.
            long shiftedRed = (red << 1) | (previousRed >>> 63);
            long shiftedGreen = (green << 1) | (previousGreen >>> 63);
            long ones = onesOfSum(green, red, shiftedRed, shiftedGreen);
            long twos = onesOfSum(red, green, shiftedGreen, shiftedRed);
            for (int stride = 3; stride < Long.SIZE; stride *= 2) {
                long sum = onesOfSum(ones, twos, ones << stride, twos << stride);
                twos = onesOfSum(twos, ones, twos << stride, ones << stride);
                ones = sum;
            }
            // Each press count depends on the count three places earlier. So add the last three counts of the previous
            // 64 bulbs, each to every third position here. The multiplication repeats three bits across all 64
            // positions: binary 011 becomes ...011011011.
            long carriedOnes = (previousOnes >>> 61) * Bits.EVERY_THIRD;
            long carriedTwos = (previousTwos >>> 61) * Bits.EVERY_THIRD;
            previousOnes = onesOfSum(ones, twos, carriedOnes, carriedTwos);
            previousTwos = onesOfSum(twos, ones, carriedTwos, carriedOnes);
            allOnes[i] = previousOnes;
            allTwos[i] = previousTwos;
            previousRed = red;
            previousGreen = green;
        }
        return new PressesToBlue(Bits.wrap(allOnes, reds.length()), Bits.wrap(allTwos, reds.length()));
    }

    /**
     * Does 64 additions A + B modulo 3 at once, and returns a word whose bit i is set if sum i equals 1. Bit i of
     * {@code onesA} is set if A[i] is 1, and bit i of {@code twosA} is set if A[i] is 2. B is stored in the same way.
     *
     * <p>To find the sums that equal 2, call {@code onesOfSum(twosA, onesA, twosB, onesB)}.
     */
    private static long onesOfSum(long onesA, long twosA, long onesB, long twosB) {
        return (twosA | twosB) ^ (onesA | twosB) ^ (twosA | onesB);
    }

    @Override
    public Board start() {
        // The colours are numbered 0 for red, 1 for green and 2 for blue.
        return new Board(size(), Rgb.SYMBOLS, i -> 2 - 2 * reds.bit(i) - greens.bit(i));
    }

    @Override
    public @Nullable Board target() {
        return null;
    }
}
