package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Move;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The presses that make a row of coloured bulbs all blue, as computed by {@link ColourRow}. A press at position i moves
 * bulbs i, i+1 and i+2 one step along the cycle blue, red, green, blue.
 *
 * <p>The solutions for the other colours follow from this one. One more press at each of the positions 0, 3, 6 and so
 * on moves every bulb one step, so the row ends red. Two more presses at each make it green. The parameter {@code goal}
 * selects the final colour: 0 for blue, 1 for red or 2 for green.
 *
 * @param once bit i is set if position i is pressed once
 * @param twice bit i is set if position i is pressed twice
 */
record PressesToBlue(Bits once, Bits twice) {
    /**
     * Returns how often (0, 1 or 2 times) to press the group of three bulbs that starts at {@code bulb}.
     *
     * @param goal the colour that the whole row must become: 0 for blue, 1 for red or 2 for green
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
            long pressedExtra = goal == 0 ? 0 : Bits.everyThirdMask(i, 0) & withinRow;
            long ones = once.word(i);
            long twos = twice.word(i);
            long zeros = ~(ones | twos);
            // This is pressesAt() for 64 positions at once. The stored counts make the row blue. To make it red or
            // green, every third position gets 1 or 2 extra presses, and its count wraps round modulo 3.
            long newOnes = (ones & ~pressedExtra) | ((goal == 1 ? zeros : twos) & pressedExtra);
            long newTwos = (twos & ~pressedExtra) | ((goal == 1 ? ones : zeros) & pressedExtra);
            total += Long.bitCount(newOnes) + 2 * Long.bitCount(newTwos);
        }
        return total;
    }

    /**
     * Returns the moves that turn the whole row blue (goal 0), red (goal 1) or green (goal 2), from left to right. A
     * position that needs two presses appears twice.
     */
    Stream<Move> moves(int goal) {
        return IntStream.range(0, 2 * once.length())
                .filter(slot -> slot % 2 < pressesAt(slot / 2, goal))
                .mapToObj(slot -> RowPress.startingAt(slot / 2, Rgb.WIDTH));
    }
}
