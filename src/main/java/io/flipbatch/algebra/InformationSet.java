package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A set of switches whose presses determine the whole solution, which coding theory calls an information set. {@link
 * InformationSetSearch} uses it to list every solution that has only a few presses on these switches.
 *
 * <p>To get from one solution to another, add a quiet pattern: a set of presses that changes no lamp. This class keeps
 * the patterns in echelon form. So each pattern has one switch, its <em>pivot</em>, that no later pattern presses.
 * Usually the pattern presses its pivot once, and no other pattern presses it. Adding the pattern can then give the
 * pivot any number of presses.
 *
 * <p>If the number of colours is not prime, a pattern may press its pivot several times. That number is its
 * <em>lead</em>. For example, with 4 colours and a lead of 2, the pattern can take the pivot from 3 presses to 1, but
 * not to 0. Earlier patterns may press such a pivot too, so it is called <em>tied</em>. After adding earlier patterns,
 * the search must lower the presses of each tied pivot again.
 */
final class InformationSet {
    private final Modulus modulus;
    private final int[] pivots;
    private final int[] leads;
    private final long[][] patterns;

    /**
     * The search may stop early once it has no presses left to place, but not before this index of {@code patterns}. A
     * pattern before this index may press its pivot switch more than once, and such a switch must always be checked.
     * The index is 0 if the number of colours is prime.
     */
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
            // Build a matrix row in two parts. The first part has only the candidate switches, so that the elimination
            // picks its pivots among them. The second part is a copy of the whole pattern, which goes through the same
            // row operations and becomes the result.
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
     * Lists the solutions of a board that have at most {@code maxPresses} presses on the switches of this set, and lets
     * {@code best} keep the shortest. Each solution costs one vector addition.
     *
     * @param solution any one solution of the board
     * @return the number of solutions that were made. If it is above {@code maxSolutions}, the method may have stopped
     *     early and missed some solutions
     */
    long visit(long[] solution, int maxPresses, BestSolution best, long maxSolutions) {
        Walk walk = new Walk(solution, maxPresses, best, maxSolutions);
        walk.visitFrom(0, 0, maxPresses);
        return walk.made;
    }

    /**
     * Changes the solution into an equally valid solution that presses the switch {@code pivots[index]} as few times as
     * possible. It does this by subtracting {@code patterns[index]}, which changes no lamp.
     */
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
         * Recursively lists all the ways to share at most {@code maxPresses} presses among the switches from {@code
         * pivots[first]} on. Each way gives one solution. The loop leaves each switch at its lowest number of presses,
         * which is usually 0. Every higher number is tried by a recursive call.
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
