package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Move;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The presses that {@link ColourRow} has found to be forced if a row of bulbs must become blue.
 *
 * <p>The presses for the other two colours follow from these. Pressing places 0, 3, 6 and so on moves every bulb one
 * colour further. So each method takes a {@code goal}, which is 0 for blue, 1 for red or 2 for green, and adds that
 * many presses, modulo 3, at every third place.
 *
 * @param once one bit for each place, which is 1 if the place is pressed once
 * @param twice one bit for each place, which is 1 if the place is pressed twice
 */
record PressesToBlue(Bits once, Bits twice) {
    /** Returns how often this place is pressed to reach the goal colour: 0, 1 or 2 times. */
    private int at(int place, int goal) {
        return (once.bit(place) + 2 * twice.bit(place) + (place % 3 == 0 ? goal : 0)) % 3;
    }

    /**
     * Returns whether the goal colour can be reached. It can if no press must start at either of the last two bulbs.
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
            // At every third place, goal 1 turns the counts 0, 1, 2 into 1, 2, 0, and goal 2 turns them into 2, 0, 1.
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
