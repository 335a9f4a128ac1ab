package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A set of switches whose presses determine the whole solution, which coding theory calls an information set. {@link
 * InformationSetSearch} uses it to visit every solution that has only a few presses on these switches.
 *
 * <p>The quiet patterns (presses that change no lamp) are kept in echelon form on these switches. So each pattern has
 * one switch, its <em>pivot</em>, that no later pattern presses. The pattern's <em>lead</em> is how often it presses
 * its pivot. If the lead is 1, no other pattern presses that pivot.
 *
 * <p>A lead above 1 occurs only if the number of colours is composite. For example, modulo 4 a lead of 2 can change a
 * pivot from 3 to 1, but not to 0. Such a pivot is called <em>tied</em>, because earlier patterns may press it too. So
 * a visit must reduce a tied pivot again after it has chosen the earlier patterns.
 */
final class InformationSet {
    private final Modulus modulus;
    private final int[] pivots;
    private final int[] leads;
    private final long[][] patterns;

    /** The index just after the last pattern whose leading digit is above 1, or 0 if there is no such pattern. */
    private final int tiedEnd;

    /**
     * Chooses the switches of the set from {@code candidates}, and prefers the earlier candidates. The presses on all
     * the candidates together must determine a solution. Takes O(patterns²) vector additions, by Gaussian elimination.
     *
     * @param kernel quiet patterns that generate all the presses that change no lamp
     */
    InformationSet(Modulus modulus, long[][] kernel, int[] candidates) {
        this.modulus = modulus;
        int candidateWords = modulus.wordsFor(candidates.length);
        HowellForm form = new HowellForm(modulus, candidates.length);
        for (long[] pattern : kernel) {
            // Each row holds the pattern's presses on the candidate switches, followed by the whole pattern.
            long[] row = new long[candidateWords + pattern.length];
            for (int column = 0; column < candidates.length; column++) {
                modulus.put(row, column, modulus.get(pattern, candidates[column]));
            }
            System.arraycopy(pattern, 0, row, candidateWords, pattern.length);
            form.add(row);
        }
        int[] columns = IntStream.range(0, candidates.length)
                .filter(column -> form.order(column) > 1)
                .toArray();
        pivots = Arrays.stream(columns).map(column -> candidates[column]).toArray();
        leads = Arrays.stream(columns).map(form::lead).toArray();
        patterns = new long[columns.length][];
        // This is back substitution. It goes from the last row to the first, so that each row is reduced by rows that
        // are already reduced, and no cleared digit becomes non-zero again.
        for (int i = columns.length - 1; i >= 0; i--) {
            long[] row = form.reducedRow(columns[i]);
            patterns[i] = Arrays.copyOfRange(row, candidateWords, row.length);
        }
        tiedEnd =
                IntStream.range(0, leads.length).filter(i -> leads[i] > 1).max().orElse(-1) + 1;
    }

    /** Returns the numbers of the switches in this set. The caller must not change the array. */
    int[] pivots() {
        return pivots;
    }

    /**
     * Offers to {@code best} every solution that has the same effect as {@code solution} and at most {@code maxPresses}
     * presses on the switches of this set. Each solution costs one vector addition.
     *
     * @return the number of solutions that were made. A number above {@code maxSolutions} means that the visit may have
     *     stopped early, and so proves nothing
     */
    long visit(long[] solution, int maxPresses, BestSolution best, long maxSolutions) {
        Walk walk = new Walk(solution, maxPresses, best, maxSolutions);
        walk.visitFrom(0, 0, maxPresses);
        return walk.made;
    }

    /** Subtracts the pattern with this index until its pivot switch has as few presses as possible. */
    private void reducePivot(long[] solution, int index) {
        modulus.subtract(solution, patterns[index], modulus.get(solution, pivots[index]) / leads[index]);
    }

    /**
     * The state of one depth-first enumeration of solutions. {@code path} holds one solution for each recursion level.
     */
    private final class Walk {
        private final long[][] path;
        private final BestSolution best;
        private final long maxSolutions;
        private long made = 1;

        Walk(long[] solution, int maxPresses, BestSolution best, long maxSolutions) {
            this.best = best;
            this.maxSolutions = maxSolutions;
            path = new long[Math.min(maxPresses, pivots.length) + 1][solution.length];
            path[0] = solution.clone();
            for (int index = 0; index < pivots.length; index++) {
                reducePivot(path[0], index);
            }
        }

        /**
         * Visits all the ways to put at most {@code maxPresses} presses on the pivot switches from index {@code first}
         * on. For each pivot in turn, it first recurses with every higher number of presses, and then continues with
         * the lowest number.
         */
        void visitFrom(int depth, int first, int maxPresses) {
            long[] solution = path[depth];
            int pressesLeft = maxPresses;
            for (int index = first;
                    index < pivots.length && (pressesLeft > 0 || index < tiedEnd) && made <= maxSolutions;
                    index++) {
                int lead = leads[index];
                int minPresses = 0;
                if (lead > 1) {
                    reducePivot(solution, index);
                    minPresses = modulus.get(solution, pivots[index]);
                    made++;
                }
                for (int count = minPresses + lead; count <= pressesLeft && count < modulus.value(); count += lead) {
                    long[] previous = count == minPresses + lead ? solution : path[depth + 1];
                    modulus.add(path[depth + 1], previous, patterns[index]);
                    made++;
                    visitFrom(depth + 1, index + 1, pressesLeft - count);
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
