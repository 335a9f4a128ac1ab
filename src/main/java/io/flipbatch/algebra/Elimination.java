package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Solves linear equations A·x + b = 0 modulo K by Gaussian elimination. The constructor does the elimination once, and
 * each vector b is then cheap to solve. This class is thread-safe.
 *
 * <p>It works on the augmented matrix [Aᵀ | I], which has one row for each unknown. In a puzzle, an unknown is a
 * switch. The left part of a row lists the lamps that change, and the right part lists the switches that were pressed.
 * That stays true when rows are added together. The rows are brought into {@link HowellForm}, an echelon form that also
 * works if K is not prime.
 *
 * <p>To solve a board, rows are added to b until its left part is 0. The right part is then the solution. Rows whose
 * left part is 0 are presses that change no lamp, so they form a basis of the kernel (null space).
 *
 * <p>For an n×n matrix, the constructor takes O(n³/w) and solving takes O(n²/w), where w is the number of digits in a
 * word.
 */
public final class Elimination {
    private final Modulus modulus;
    private final int unknowns;
    private final int leftWords;
    private final int words;

    /**
     * The elimination works on an augmented matrix, whose rows have a left part (the coefficients) and a right part
     * (one digit for each unknown). This is the index at which the right part starts. It is at a word boundary, so a
     * solution can be copied out as whole words.
     */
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
     * Solves A·x + {@code vector} = 0 like {@link #cancel}, at the same cost, but never returns null. If there is no
     * solution, it returns an x that makes only some digits of the sum 0.
     *
     * <p>For a prime modulus, the result is a linear function of the vector. So callers can precompute this method as a
     * look-up table.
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
     * <p>The basis vectors are simplified by back substitution, so that they tend to be non-zero at different
     * positions. That speeds up the search for the fewest presses, which can treat vectors separately if they do not
     * overlap.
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
     * Returns the pivot in this column of the eliminated matrix, or the modulus if the column has no pivot. A pivot is
     * the first non-zero digit of a row. Each column stands for a lamp, and callers multiply these results to work out
     * what fraction of all boards can be solved.
     */
    int lead(int place) {
        return form.lead(place);
    }

    /** Returns an estimate of the memory that the factored matrix uses. */
    public long bytes() {
        return form.bytes();
    }
}
