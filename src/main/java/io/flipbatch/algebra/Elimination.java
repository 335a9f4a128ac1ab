package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Solves the linear equations A·x + b = 0 modulo K by Gaussian elimination. The constructor does the elimination once,
 * and solving for each vector b is then cheap. This class is thread-safe.
 *
 * <p>In a puzzle, K is the number of colours, and the matrix A says which lamps each switch changes. The vector b is
 * the start minus the goal, and the solution x says how often to press each switch.
 *
 * <p>The elimination works on rows of the form (lamps | presses), which make up the matrix [Aᵀ | I]. For example, the
 * row (1 1 0 | 1 0 0) says that pressing the first switch changes the first two lamps. The sum of two rows says what
 * their presses do together. To solve a board, the class starts with the row (b | 0), and adds other rows until it
 * becomes (0 | x).
 *
 * <p>For an n×n matrix, the constructor takes O(n³/w) and solving takes O(n²/w), where w matrix entries are packed into
 * one {@code long}.
 */
public final class Elimination {
    private final Modulus modulus;
    private final int unknowns;
    private final int leftWords;
    private final int words;

    /**
     * The column at which the right half of the matrix [Aᵀ | I] starts. The left half is padded to a whole number of
     * {@code long}s, so that the right half can be copied out without shifting bits.
     */
    private final int rightStart;

    private final HowellForm form;

    /**
     * Runs Gaussian elimination on a matrix, so that equations with this matrix can later be solved quickly. Takes
     * O(n³/w) for n unknowns, where w matrix entries fit in a {@code long}.
     *
     * @param matrixColumn given i, returns column i of the matrix. It may return null to force unknown number i to be 0
     */
    public Elimination(Modulus modulus, int equations, int unknowns, IntFunction<long @Nullable []> matrixColumn) {
        this.modulus = modulus;
        this.unknowns = unknowns;
        leftWords = modulus.wordsFor(equations);
        words = leftWords + modulus.wordsFor(unknowns);
        rightStart = modulus.digitsIn(leftWords);
        form = new HowellForm(modulus, rightStart + unknowns);
        for (int unknown = 0; unknown < unknowns; unknown++) {
            long[] column = matrixColumn.apply(unknown);
            if (column != null) {
                long[] row = Arrays.copyOf(column, words);
                modulus.put(row, rightStart + unknown, 1);
                form.add(row);
            }
        }
    }

    /**
     * Solves A·x + {@code vector} = 0 for x, where A is the matrix that was given to the constructor. Returns null if
     * there is no solution. The vector must be as long as a column of A. Takes O(n²/w) for n unknowns, where w matrix
     * entries fit in a {@code long}.
     */
    public long @Nullable [] solve(long[] vector) {
        long[] row = Arrays.copyOf(vector, words);
        return form.reduce(row, 0, rightStart) < 0 ? rightPart(row) : null;
    }

    /**
     * Returns the solution x of A·x + {@code vector} = 0, where A is the matrix that was given to the constructor. If
     * there is no solution, the result is an x that satisfies only some of the equations. ({@link #solve} returns null
     * in that case.)
     *
     * <p>For a prime modulus, the result is a linear function of the vector. So callers can precompute this method as a
     * look-up table.
     */
    public long[] solvePartly(long[] vector) {
        long[] row = Arrays.copyOf(vector, words);
        form.reduceAll(row, 0, rightStart);
        return rightPart(row);
    }

    private long[] rightPart(long[] row) {
        return Arrays.copyOfRange(row, leftWords, words);
    }

    /**
     * Returns the kernel of the matrix: all vectors x with A·x = 0. For n unknowns, each basis vector of the kernel
     * takes O(n²/w) to compute, where w is the number of matrix entries that are packed into one {@code long}.
     *
     * <p>The basis vectors are simplified by back substitution, so that they tend to be non-zero at different
     * positions. The search for the fewest presses is then faster, because it can handle vectors separately if they do
     * not overlap.
     */
    public Kernel kernel() {
        int[] orders = new int[unknowns];
        List<long[]> patterns = new ArrayList<>();
        for (int column = rightStart; column < rightStart + unknowns; column++) {
            if (form.order(column) > 1) {
                orders[patterns.size()] = form.order(column);
                patterns.add(rightPart(form.reducedRow(column)));
            }
        }
        return new Kernel(modulus, unknowns, Arrays.copyOf(orders, patterns.size()), patterns::get);
    }

    /**
     * Returns the pivot that Gaussian elimination found in this column. A pivot is the first non-zero entry of a row,
     * such as the 2 in (0, 0, 2, 1). If the column has no pivot, the method returns the modulus, which is equivalent to
     * 0.
     */
    int lead(int column) {
        return form.lead(column);
    }

    /** Returns an estimate of the memory that the factored matrix uses. */
    public long bytes() {
        return form.bytes();
    }
}
