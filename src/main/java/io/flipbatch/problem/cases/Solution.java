package io.flipbatch.problem.cases;

import java.util.stream.IntStream;

/** One way to solve a case: how often each switch is pressed. */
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

    public int length() {
        return length;
    }

    public int at(int number) {
        return presses[number];
    }

    public boolean has(int number) {
        return presses[number] > 0;
    }

    /** The numbers of the switches that are pressed. */
    public IntStream pressed() {
        return IntStream.range(0, presses.length).filter(this::has);
    }

    /** Whether another presses these switches as often as this one. */
    public boolean agrees(Solution other, int[] numbers) {
        for (int number : numbers) {
            if (presses[number] != other.presses[number]) {
                return false;
            }
        }
        return true;
    }
}
