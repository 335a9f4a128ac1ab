package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Move;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The presses that turn a row of red, green and blue bulbs all blue, as computed by {@link ColourRow}. A press changes
 * three neighbouring bulbs, and its <em>place</em> is the index of the first of them.
 *
 * <p>The presses for the other two colours follow from these. One extra press at each of the places 0, 3, 6 and so on
 * changes every bulb once, which turns a blue row red. Two extra presses at each turn it green. So the methods take the
 * wanted colour as a number of extra presses: {@code goal} is 0 for blue, 1 for red or 2 for green.
 *
 * @param once one bit for each place, which is 1 if the place is pressed once
 * @param twice one bit for each place, which is 1 if the place is pressed twice
 */
record PressesToBlue(Bits once, Bits twice) {
    /**
     * Returns how often (0, 1 or 2 times) to press the three bulbs from index {@code place} onward, in order to turn
     * the whole row blue (goal 0), red (goal 1) or green (goal 2).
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

    /** Returns the presses for the goal colour, from left to right. A place that is pressed twice is listed twice. */
    Stream<Move> moves(int goal) {
        return IntStream.range(0, 2 * once.length())
                .filter(slot -> slot % 2 < at(slot / 2, goal))
                .mapToObj(slot -> RowPress.startingAt(slot / 2, Rgb.WIDTH));
    }
}
