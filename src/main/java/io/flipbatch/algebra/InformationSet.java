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
 * switch's <em>stride</em>. For example, take 4 colours, so that presses are counted modulo 4, and a stride of 2.
 * Adding the pattern turns 1 press into 3, and 3 presses into 1, but never reaches 0. The patterns of earlier switches
 * in the set may also press this switch. So its fewest presses are known only after the presses on the earlier switches
 * have been chosen.
 */
final class InformationSet {
    private final Modulus modulus;
    private final int[] switches;
    private final int[] strides;
    private final long[][] patterns;

    /**
     * The index just after the last entry of {@link #strides} that is above 1. For example, it is 2 for the strides {1,
     * 2, 1, 1}, and 0 if all strides are 1.
     */
    private final int simpleFrom;

    /**
     * Chooses enough switches to tell all the solutions of a board apart: no two solutions press the chosen switches in
     * the same way. Takes O(kernel.length²) vector additions, by Gaussian elimination.
     *
     * @param kernel combinations of presses that change no lamp. Every other such combination must be a sum of them
     * @param candidates the numbers of the switches to choose from, with the preferred switches first. All the
     *     candidates together must be enough to tell the solutions apart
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
     * Tries every solution that makes at most {@code maxPresses} presses on this set of switches, and lets {@code best}
     * keep the shortest. Each try costs one vector addition.
     *
     * @param solution any one solution of the board
     * @return the number of tries. If it is above {@code maxTries}, the method may have missed some solutions
     */
    long trySolutions(long[] solution, int maxPresses, BestSolution best, long maxTries) {
        Walk walk = new Walk(solution, maxPresses, best, maxTries);
        walk.tryFrom(0, 0, maxPresses);
        return walk.tries;
    }

    /**
     * Makes {@code solution} press {@code switches[index]} as few times as possible. The array is changed in place. It
     * still solves the board, because the presses that are subtracted have no combined effect on the lamps.
     */
    private void minimisePresses(long[] solution, int index) {
        modulus.subtract(solution, patterns[index], modulus.get(solution, switches[index]) / strides[index]);
    }

    /**
     * The state of one depth-first enumeration of solutions. {@code path} has one solution for each recursion level.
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
         * Tries every way to put at most {@code maxPresses} presses on {@code switches[first]} and the later switches.
         *
         * <p>The outer loop visits these switches in order. For each switch, it first makes one recursive call for
         * every way to add more presses. Then it leaves the switch at its fewest presses, and moves on. The fewest
         * presses are 0, unless the number of colours is not prime. With 4 colours, for example, the only choices may
         * be 1 and 3.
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
