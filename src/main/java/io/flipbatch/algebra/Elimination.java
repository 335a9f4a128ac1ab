package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A linear map modulo K, factored. It is the one elimination behind every solver. Thread-safe.
 *
 * <p>Each unknown gives a row of two vectors: its image, and a 1 at its own place. In any sum of rows, the left vector
 * is therefore the image of the right one. In echelon form, the rows that start on the left cancel images, and those
 * that start on the right have none: they are the kernel.
 *
 * <p>For n unknowns and images of length n, factoring takes O(n³/w) and cancelling O(n²/w), with w digits to a word.
 */
public final class Elimination {
    private final Modulus modulus;
    private final int unknowns;
    private final int leftWords;
    private final int words;

    /** The column at which a row's right vector starts. */
    private final int middle;

    private final HowellForm form;

    /** Factors the map whose images have this length. An unknown whose image is null is left out, and stays 0. */
    public Elimination(Modulus modulus, int length, int unknowns, IntFunction<long @Nullable []> images) {
        this.modulus = modulus;
        this.unknowns = unknowns;
        leftWords = modulus.wordsFor(length);
        words = leftWords + modulus.wordsFor(unknowns);
        middle = modulus.digitsIn(leftWords);
        form = new HowellForm(modulus, middle + unknowns);
        for (int unknown = 0; unknown < unknowns; unknown++) {
            long[] image = images.apply(unknown);
            if (image != null) {
                long[] row = Arrays.copyOf(image, words);
                modulus.put(row, middle + unknown, 1);
                form.add(row);
            }
        }
    }

    /** Unknowns whose image, added to {@code vector}, gives 0; or null if there are none. */
    public long @Nullable [] cancel(long[] vector) {
        long[] row = Arrays.copyOf(vector, words);
        return form.reduce(row, 0, middle) < 0 ? right(row) : null;
    }

    /** As {@link #cancel} where that finds unknowns, and some others where not. For a prime K, this is linear. */
    public long[] cancelMost(long[] vector) {
        long[] row = Arrays.copyOf(vector, words);
        form.lowerAll(row, 0, middle);
        return right(row);
    }

    private long[] right(long[] row) {
        return Arrays.copyOfRange(row, leftWords, words);
    }

    /** Each pattern is cleared where later ones start. That tends to make them small, and so independent. */
    public Kernel kernel() {
        int[] orders = new int[unknowns];
        List<long[]> patterns = new ArrayList<>();
        for (int column = middle; column < middle + unknowns; column++) {
            if (form.order(column) > 1) {
                long[] row = form.row(column);
                form.lowerAll(row, column + 1, middle + unknowns);
                orders[patterns.size()] = form.order(column);
                patterns.add(right(row));
            }
        }
        return new Kernel(
                modulus, unknowns, Arrays.copyOf(orders, patterns.size()), patterns::get, IndependentGroupSearch::new);
    }

    /** Among vectors that are 0 before this place, the images are one in so many by their digit there. */
    int lead(int place) {
        return form.lead(place);
    }

    public long bytes() {
        return form.bytes();
    }
}
