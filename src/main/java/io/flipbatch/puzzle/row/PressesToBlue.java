package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Move;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The presses that make a row of coloured bulbs all blue, as computed by {@link ColourRow}. A press at position i
 * changes the colour of bulbs i, i+1 and i+2: blue becomes red, red becomes green, and green becomes blue.
 *
 * <p>This class also derives the presses for the other two colours. One extra press at each of the positions 0, 3, 6
 * and so on changes every bulb once, so the row ends red instead of blue. With two extra presses at each, the row ends
 * green.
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
     * Returns whether the whole row can become blue (goal 0), red (goal 1) or green (goal 2). It cannot if a press
     * would have to start at one of the last two bulbs, because a press is three bulbs wide.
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
            // Add the extra presses at positions 0, 3, 6 and so on: one for a red row, or two for a green row. Three
            // presses change nothing, so 2 + 1 becomes 0. This does the same as pressesAt(), for 64 positions at once.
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
