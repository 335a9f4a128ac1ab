package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A set of switches that identifies a solution: if you know how often a solution presses these switches, you can
 * compute how often it presses all the others. In classic Lights Out, for example, the top row is enough. Coding theory
 * calls such a set an information set. {@link InformationSetSearch} uses it to list every solution that has only a few
 * presses on these switches.
 *
 * <p>For each switch of the set, this class keeps a <em>pattern</em> of presses that together change no lamp. Usually
 * the pattern presses that switch once, and no other switch of the set. Adding the pattern to a solution then gives
 * another solution, with one more press on that switch.
 *
 * <p>If the number of colours is not prime, a pattern may press its own switch several times. That number is the
 * switch's <em>stride</em>. For example, with 4 colours and a stride of 2, the switch's count alternates either between
 * 0 and 2, or between 1 and 3. Which pair applies can depend on the presses on the earlier switches of the set, so the
 * switches are decided in order.
 */
final class InformationSet {
    private final Modulus modulus;
    private final int[] switches;
    private final int[] strides;
    private final long[][] patterns;

    /** From this index on, every entry of {@link #strides} is 1. For example, it is 2 for the strides {1, 2, 1, 1}. */
    private final int simpleFrom;

    /**
     * Chooses enough switches to tell all the solutions of a board apart: no two solutions press the chosen switches in
     * the same way. Takes O(kernel.length²) vector additions, by Gaussian elimination.
     *
     * @param kernel a basis for the combinations of presses that change no lamp
     * @param candidates the numbers of the switches to choose from, with the preferred switches first. Any two
     *     solutions must differ on at least one candidate
     */
    InformationSet(Modulus modulus, long[][] kernel, int[] candidates) {
        this.modulus = modulus;
        int candidateWords = modulus.wordsFor(candidates.length);
        HowellForm form = new HowellForm(modulus, candidates.length);
        for (long[] pattern : kernel) {
            // Each matrix row has two parts. Gaussian elimination picks its pivots in the left part, which has one
            // column for each candidate switch. The right part has all the switches, and is only carried along. For
            // example, the presses (1, 0, 1, 1) and the candidate switches 2 and 1 give the row (1, 0 | 1, 0, 1, 1).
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
        // Finish the Gaussian elimination by back substitution: subtract the lower rows from each row, to clear the
        // entries above the pivots. Starting at the bottom saves work, because the lower rows are then finished.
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

    /** One run of the recursive search in {@link #trySolutions}. {@code path[d]} is the current solution at depth d. */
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
         * Tries every way to share at most {@code maxPresses} presses among the switches from index {@code first} on.
         *
         * <p>Each switch starts with its lowest possible press count, which is usually 0. The outer loop picks the next
         * switch to get a higher count. The inner loop tries each higher count, and makes a recursive call for the
         * switches after it.
         *
         * <p>A count can change only in steps of the switch's stride, so it cannot always reach 0. For example, with 4
         * colours and a stride of 2, an odd count can only be 1 or 3. The lowest count, 1, then uses up one of the
         * allowed presses.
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
