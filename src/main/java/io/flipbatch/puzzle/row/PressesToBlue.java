package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Move;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The presses that turn a row of red, green and blue bulbs all blue, as computed by {@link ColourRow}. Press number i
 * changes bulbs i, i+1 and i+2.
 *
 * <p>This also gives the solutions for red and green. Adding presses 0, 3, 6 and so on changes every bulb once more, so
 * the row ends red instead of blue. Adding them twice makes it green. The methods take the final colour as {@code
 * goal}: 0 for blue, 1 for red or 2 for green.
 *
 * @param once bit i is set if press i is made once
 * @param twice bit i is set if press i is made twice
 */
record PressesToBlue(Bits once, Bits twice) {
    /**
     * Returns how many presses (0, 1 or 2) have {@code bulb} as their leftmost bulb. The {@code goal} is the colour
     * that the whole row must become: 0 for blue, 1 for red or 2 for green.
     */
    private int pressesAt(int bulb, int goal) {
        return (once.bit(bulb) + 2 * twice.bit(bulb) + (bulb % 3 == 0 ? goal : 0)) % 3;
    }

    /**
     * Returns whether the whole row can be turned into the goal colour. A press is three bulbs wide, so a press that
     * starts at either of the last two bulbs would run off the end of the row. A solution must not need such a press.
     */
    boolean isSolution(int goal) {
        return (pressesAt(once.length() - 2, goal) | pressesAt(once.length() - 1, goal)) == 0;
    }

    /** Returns how many presses it takes to turn the whole row blue (goal 0), red (goal 1) or green (goal 2). */
    int total(int goal) {
        int total = 0;
        for (int i = 0; i < once.wordCount(); i++) {
            long withinRow = i == once.wordCount() - 1 ? Bits.lowMask(once.length()) : -1L;
            long changed = goal == 0 ? 0 : Bits.everyThirdMask(i, 0) & withinRow;
            long ones = once.word(i);
            long twos = twice.word(i);
            long zeros = ~(ones | twos);
            // One press on each of the bulb triples 0-2, 3-5, 6-8 and so on turns a blue row red (goal 1), and two
            // presses turn it green (goal 2). Add these extra presses to the counts for blue, modulo 3.
            long newOnes = (ones & ~changed) | ((goal == 1 ? zeros : twos) & changed);
            long newTwos = (twos & ~changed) | ((goal == 1 ? ones : zeros) & changed);
            total += Long.bitCount(newOnes) + 2 * Long.bitCount(newTwos);
        }
        return total;
    }

    /** Returns the presses for the goal colour, from left to right. A press that is made twice is listed twice. */
    Stream<Move> moves(int goal) {
        return IntStream.range(0, 2 * once.length())
                .filter(slot -> slot % 2 < pressesAt(slot / 2, goal))
                .mapToObj(slot -> RowPress.startingAt(slot / 2, Rgb.WIDTH));
    }
}
