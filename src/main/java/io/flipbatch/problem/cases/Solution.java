package io.flipbatch.problem.cases;

import java.util.stream.IntStream;

/** One way to solve a board, given as the number of times that each switch is pressed. */
public final class Solution {
    private final byte[] presses;
    private int length;

    Solution(int[] counts) {
        presses = new byte[counts.length];
        for (int number = 0; number < counts.length; number++) {
            presses[number] = (byte) counts[number];
            length += counts[number];
        }
    }

    /** Returns the total number of presses. */
    public int length() {
        return length;
    }

    /** Returns how often the switch with this number is pressed. */
    public int timesPressed(int number) {
        return presses[number];
    }

    /** Returns whether the switch with this number is pressed at least once. */
    public boolean isPressed(int number) {
        return presses[number] > 0;
    }

    /** Returns the numbers of the switches that are pressed at least once. */
    public IntStream pressed() {
        return IntStream.range(0, presses.length).filter(this::isPressed);
    }

    /** Returns whether both solutions press each of the given switches equally often. */
    public boolean agreesOn(Solution other, int[] numbers) {
        for (int number : numbers) {
            if (presses[number] != other.presses[number]) {
                return false;
            }
        }
        return true;
    }
}
