package io.flipbatch.bits;

import java.util.Random;

/**
 * Puts an array of numbers in random order (the Fisher-Yates shuffle). {@code Collections.shuffle} would need up to
 * four million {@code Integer} objects for the cells of a board, which takes too much memory.
 */
public final class Shuffle {
    private Shuffle() {}

    public static void inPlace(int[] numbers, Random random) {
        for (int last = numbers.length - 1; last > 0; last--) {
            int chosen = random.nextInt(last + 1);
            int number = numbers[chosen];
            numbers[chosen] = numbers[last];
            numbers[last] = number;
        }
    }
}
