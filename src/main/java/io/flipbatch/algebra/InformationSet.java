package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A set of switches that identifies a solution. In classic Lights Out, for example, the top row is enough: if you know
 * how a solution presses the top row, you can compute all its other presses. Coding theory calls such a set an
 * information set. {@link InformationSetSearch} uses this class to list every solution that has only a few presses in
 * the set.
 *
 * <p>To get from one solution to another, the class adds a <em>pattern</em>: a combination of presses that changes no
 * lamp. Each switch in the set has a pattern. Usually the pattern for switch A presses A once, and presses no other
 * switch in the set.
 *
 * <p>If the number of colours is not prime, such a pattern may not exist. With 4 colours, the pattern for switch B may
 * have to press B twice. We say that B has the <em>stride</em> 2. Adding that pattern can take B from 1 press to 3
 * presses and back, but never to 0. The pattern for an earlier switch A may also press B, so the class chooses the
 * presses on A before the presses on B.
 */
final class InformationSet {
    private final Modulus modulus;
    private final int[] switches;
    private final int[] strides;
    private final long[][] patterns;

    /**
     * The index just after the last entry of {@link #strides} that is above 1, or 0 if there is no such entry. For
     * example, the strides {1, 1, 2, 1, 1} give the index 3.
     */
    private final int simpleFrom;

    /**
     * Chooses a set of switches whose presses determine the rest of a solution, like the top row in classic Lights Out.
     * Uses Gaussian elimination, which takes O(kernel.length²) vector additions.
     *
     * @param kernel a basis for the combinations of presses that change no lamp
     * @param candidates the numbers of the switches to choose from, with the preferred switches first. There must be
     *     enough candidates that no two solutions press all the candidates in the same way
     */
    InformationSet(Modulus modulus, long[][] kernel, int[] candidates) {
        this.modulus = modulus;
        int candidateWords = modulus.wordsFor(candidates.length);
        HowellForm form = new HowellForm(modulus, candidates.length);
        for (long[] pattern : kernel) {
            // Build a row of the form (presses on the candidates | presses on all switches). Gaussian elimination looks
            // for pivots only in the left part, so it prefers the switches that come first in "candidates". For
            // example, if switches A, B, C, D are pressed (1, 0, 1, 1) times, and the candidates are C and B, the row
            // is (1, 0 | 1, 0, 1, 1).
            long[] row = new long[candidateWords + pattern.length];
            for (int column = 0; column < candidates.length; column++) {
                modulus.put(row, column, modulus.get(pattern, candidates[column]));
            }
            System.arraycopy(pattern, 0, row, candidateWords, pattern.length);
            form.add(row);
        }
        int[] columns = form.pivotColumns();
        switches = Arrays.stream(columns).map(column -> candidates[column]).toArray();
        strides = Arrays.stream(columns).map(form::lead).toArray();
        patterns = new long[columns.length][];
        // Finish the Gaussian elimination by back substitution, which clears the entries above the pivots. Going from
        // the bottom row upwards saves work, because the rows being subtracted are then already simplified.
        for (int i = columns.length - 1; i >= 0; i--) {
            long[] row = form.reducedRow(columns[i]);
            patterns[i] = Arrays.copyOfRange(row, candidateWords, row.length);
        }
        simpleFrom = IntStream.range(0, strides.length)
                        .filter(i -> strides[i] > 1)
                        .max()
                        .orElse(-1)
                + 1;
    }

    /** Returns the numbers of the switches in this set. The caller must not change the array. */
    int[] switches() {
        return switches;
    }

    /**
     * Tries every solution that presses the switches in this set at most {@code maxPresses} times in total. The
     * switches outside the set may be pressed any number of times. Each try costs one vector addition.
     *
     * @param solution a known solution, from which the method computes the other solutions
     * @param best keeps the shortest solution that is tried
     * @return the number of tries. If it is above {@code maxTries}, the method may have missed some solutions
     */
    long trySolutions(long[] solution, int maxPresses, BestSolution best, long maxTries) {
        Walk walk = new Walk(solution, maxPresses, best, maxTries);
        walk.tryFrom(0, 0, maxPresses);
        return walk.tries;
    }

    /**
     * Overwrites {@code solution} with another solution of the same board, in which {@code switches[index]} is pressed
     * as few times as possible. That is usually 0 times.
     */
    private void minimisePresses(long[] solution, int index) {
        modulus.subtract(solution, patterns[index], modulus.get(solution, switches[index]) / strides[index]);
    }

    /**
     * Holds the working data for one call of {@link #trySolutions}. The search is recursive, and {@code path[d]} is the
     * solution being built at recursion depth d.
     */
    private final class Walk {
        private final long[][] path;
        private final BestSolution best;
        private final long maxTries;
        private long tries = 1;

        Walk(long[] solution, int maxPresses, BestSolution best, long maxTries) {
            this.best = best;
            this.maxTries = maxTries;
            path = new long[Math.min(maxPresses, switches.length) + 1][solution.length];
            path[0] = solution.clone();
            for (int index = 0; index < switches.length; index++) {
                minimisePresses(path[0], index);
            }
        }

        /**
         * Tries every way to press {@code switches[first]} and the later switches at most {@code maxPresses} times in
         * total.
         *
         * <p>The outer loop picks the next switch to get extra presses. The inner loop tries each possible count for
         * that switch, and makes a recursive call for the switches after it.
         *
         * <p>A switch without extra presses usually has 0 presses. But with 4 colours, for example, the only counts
         * that still solve the board may be 1 and 3. The switch then uses up one of the allowed presses even if it gets
         * no extra presses.
         *
         * @param depth the recursion level. {@code path[depth]} holds the solution to start from
         */
        void tryFrom(int depth, int first, int maxPresses) {
            long[] solution = path[depth];
            int pressesLeft = maxPresses;
            for (int index = first;
                    index < switches.length && (pressesLeft > 0 || index < simpleFrom) && tries <= maxTries;
                    index++) {
                int stride = strides[index];
                int minPresses = 0;
                if (stride > 1) {
                    minimisePresses(solution, index);
                    minPresses = modulus.get(solution, switches[index]);
                    tries++;
                }
                for (int count = minPresses + stride;
                        count <= pressesLeft && count < modulus.value();
                        count += stride) {
                    long[] previous = count == minPresses + stride ? solution : path[depth + 1];
                    modulus.add(path[depth + 1], previous, patterns[index]);
                    tries++;
                    tryFrom(depth + 1, index + 1, pressesLeft - count);
                }
                pressesLeft -= minPresses;
                if (pressesLeft < 0) {
                    return;
                }
            }
            best.offer(solution);
        }
    }
}
