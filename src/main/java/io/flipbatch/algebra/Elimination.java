package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Solves linear equations modulo K by Gaussian elimination. Every solver that needs elimination uses this class. The
 * constructor factors the matrix once, and each right-hand side is then cheap to solve. This class is thread-safe.
 *
 * <p>The <em>image</em> of an unknown is its column of the matrix, such as the lamps that one switch changes. Each
 * unknown gives one row with two parts: the image on the left, and on the right a 1 at the index of the unknown. In any
 * sum of rows, the left part is therefore the image of the right part. The rows are brought into {@link HowellForm}, an
 * echelon form that also works if K is not prime. Rows that start in the left part can then cancel a right-hand side.
 * Rows that start in the right part have the image 0, so they generate the kernel.
 *
 * <p>For n unknowns and images of length n, factoring takes O(n³/w) and solving takes O(n²/w), where w is the number of
 * digits in a word.
 */
public final class Elimination {
    private final Modulus modulus;
    private final int unknowns;
    private final int leftWords;
    private final int words;

    /** The column at which the right part of each row starts. It is at a word boundary, so the part is easy to copy. */
    private final int rightStart;

    private final HowellForm form;

    /**
     * Factors a matrix, in O(n³/w) for n unknowns and w digits in a word.
     *
     * @param length the number of digits in each column of the matrix
     * @param images returns the matrix column of an unknown, or null if that unknown is unused and must stay 0
     */
    public Elimination(Modulus modulus, int length, int unknowns, IntFunction<long @Nullable []> images) {
        this.modulus = modulus;
        this.unknowns = unknowns;
        leftWords = modulus.wordsFor(length);
        words = leftWords + modulus.wordsFor(unknowns);
        rightStart = modulus.digitsIn(leftWords);
        form = new HowellForm(modulus, rightStart + unknowns);
        for (int unknown = 0; unknown < unknowns; unknown++) {
            long[] image = images.apply(unknown);
            if (image != null) {
                long[] row = Arrays.copyOf(image, words);
                modulus.put(row, rightStart + unknown, 1);
                form.add(row);
            }
        }
    }

    /**
     * Returns a vector x with A·x + {@code vector} = 0, where A is the factored matrix, or null if there is no such x.
     * The vector must be as long as a column of A. Takes O(n²/w) for n unknowns and w digits in a word.
     */
    public long @Nullable [] cancel(long[] vector) {
        long[] row = Arrays.copyOf(vector, words);
        return form.reduce(row, 0, rightStart) < 0 ? rightPart(row) : null;
    }

    /**
     * Returns the same solution as {@link #cancel} if a solution exists. Otherwise it returns unknowns that cancel only
     * a part of the vector. The cost is that of {@code cancel}.
     *
     * <p>For a prime modulus, the result is a linear function of the vector, so callers can store this method as a
     * table.
     */
    public long[] cancelPartly(long[] vector) {
        long[] row = Arrays.copyOf(vector, words);
        form.reduceAll(row, 0, rightStart);
        return rightPart(row);
    }

    private long[] rightPart(long[] row) {
        return Arrays.copyOfRange(row, leftWords, words);
    }

    /**
     * Returns the kernel of the matrix: all vectors x with A·x = 0. Takes O(nullity · n²/w) for n unknowns and w digits
     * in a word.
     *
     * <p>Each kernel vector is reduced by the later vectors. The vectors then tend to have few digits in common, which
     * lets {@link IndependentGroupSearch} search them separately.
     */
    public Kernel kernel() {
        int[] orders = new int[unknowns];
        List<long[]> patterns = new ArrayList<>();
        for (int column = rightStart; column < rightStart + unknowns; column++) {
            if (form.order(column) > 1) {
                long[] row = form.row(column);
                form.reduceAll(row, column + 1, rightStart + unknowns);
                orders[patterns.size()] = form.order(column);
                patterns.add(rightPart(row));
            }
        }
        return new Kernel(
                modulus, unknowns, Arrays.copyOf(orders, patterns.size()), patterns::get, IndependentGroupSearch::new);
    }

    /**
     * Returns the leading digit of the echelon row that starts at this index, or the modulus K if no row starts there.
     * Among the vectors A·x that are 0 before this index, the digits at this index are exactly the multiples of the
     * result.
     */
    int lead(int place) {
        return form.lead(place);
    }

    /** Returns an estimate of the memory that the factored matrix uses. */
    public long bytes() {
        return form.bytes();
    }
}
