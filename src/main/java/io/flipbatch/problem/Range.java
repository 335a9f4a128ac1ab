package io.flipbatch.problem;

import io.flipbatch.text.Words;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Some values of N.
 *
 * @param residue what they leave when divided by 3, or -1 for anything
 */
public record Range(int min, int max, int residue) {

    /** A range that starts this high is there to be large, so its examples are as large as they can be. */
    private static final int LARGE = 10_000;

    public static Range of(int min, int max) {
        return new Range(min, max, -1);
    }

    public static Range exactly(int n) {
        return of(n, n);
    }

    public Range mod3(int wanted) {
        return new Range(min, max, wanted);
    }

    boolean contains(int n) {
        return n >= min && n <= max && (residue < 0 || n % 3 == residue);
    }

    int draw(Random random) {
        IntStream candidates = min >= LARGE
                ? IntStream.iterate(max, n -> n - 1)
                : IntStream.generate(() -> min + random.nextInt(max - min + 1));
        return candidates.filter(this::contains).findFirst().orElseThrow();
    }

    String describe(String what) {
        String sizes =
                min == max ? "N = " + Words.number(min) : "N from " + Words.number(min) + " to " + Words.number(max);
        return sizes + (residue < 0 ? "" : ", N mod 3 = " + residue) + ": " + what;
    }
}
