package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Move;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The presses that turn a row of red, green and blue bulbs all blue, as computed by {@link ColourRow}. A press changes
 * three neighbouring bulbs, and its <em>place</em> is the index of the first of them.
 *
 * <p>The methods can also give the presses for an all-red or all-green row. Their parameter {@code goal} is 0 for blue,
 * 1 for red or 2 for green. They add that many presses, modulo 3, at places 0, 3, 6 and so on. This works because one
 * press at each of those places moves every bulb to its next colour.
 *
 * @param once one bit for each place, which is 1 if the place is pressed once
 * @param twice one bit for each place, which is 1 if the place is pressed twice
 */
record PressesToBlue(Bits once, Bits twice) {
    /**
     * Returns how many presses (0, 1 or 2) start at bulb {@code place}. The goal colour is 0 for blue, 1 for red or 2
     * for green.
     */
    private int at(int place, int goal) {
        return (once.bit(place) + 2 * twice.bit(place) + (place % 3 == 0 ? goal : 0)) % 3;
    }

    /**
     * Returns whether the whole row can be turned into the goal colour. A press covers three bulbs, so the goal is out
     * of reach if it needs a press that starts at one of the last two bulbs.
     */
    boolean isSolution(int goal) {
        return (at(once.length() - 2, goal) | at(once.length() - 1, goal)) == 0;
    }

    /** Returns the total number of presses for the goal colour, counting 64 places at a time. */
    int total(int goal) {
        int total = 0;
        for (int i = 0; i < once.wordCount(); i++) {
            long withinRow = i == once.wordCount() - 1 ? Bits.lowMask(once.length()) : -1L;
            long changed = goal == 0 ? 0 : Bits.everyThirdMask(i, 0) & withinRow;
            long ones = once.word(i);
            long twos = twice.word(i);
            long zeros = ~(ones | twos);
            // The stored presses make the row blue. For red (goal 1) or green (goal 2), add that many presses, modulo
            // 3, at positions 0, 3, 6 and so on.
            long newOnes = (ones & ~changed) | ((goal == 1 ? zeros : twos) & changed);
            long newTwos = (twos & ~changed) | ((goal == 1 ? ones : zeros) & changed);
            total += Long.bitCount(newOnes) + 2 * Long.bitCount(newTwos);
        }
        return total;
    }

    /** Returns the presses for the goal colour, from left to right. A place that is pressed twice is listed twice. */
    Stream<Move> moves(int goal) {
        return IntStream.range(0, 2 * once.length())
                .filter(slot -> slot % 2 < at(slot / 2, goal))
                .mapToObj(slot -> RowPress.startingAt(slot / 2, Rgb.WIDTH));
    }
}
