package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A subset of the switches that identifies a solution: if you know how often a solution presses these switches, you can
 * compute how often it presses all the others. Coding theory calls such a subset an information set. {@link
 * InformationSetSearch} uses it to list every solution that has only a few presses on these switches.
 *
 * <p>To get from one solution to another, add a <em>pattern</em> of presses that together change no lamp. This class
 * keeps one pattern for each switch of the subset, and calls that switch the pattern's <em>pivot</em>. Usually the
 * pattern presses its pivot once, and no other pattern presses it. Adding the pattern can then give the pivot any
 * number of presses.
 *
 * <p>If the number of colours is not prime, a pattern may press its pivot several times. The field {@code leads} says
 * how many. For example, with 4 colours, a pattern that presses its pivot twice can take it from 3 presses to 1, but
 * not to 0. Earlier patterns may press such a pivot too. So after adding earlier patterns, the search must lower the
 * presses of that pivot again.
 */
final class InformationSet {
    private final Modulus modulus;
    private final int[] pivots;
    private final int[] leads;
    private final long[][] patterns;

    /**
     * The index just after the last switch in {@code pivots} that the search cannot always bring down to 0 presses, or
     * 0 if there is no such switch. For example, with 4 colours, the search may be able to change a switch's count only
     * in steps of 2, so 3 presses can become 1 but not 0. The search must check such switches even when it has no
     * presses left to spend.
     */
    private final int tiedEnd;

    /**
     * Chooses a subset of {@code candidates} whose presses are enough to compute the whole solution. Earlier candidates
     * are preferred. The candidates must contain such a subset. Takes O(kernel.length²) vector additions, by Gaussian
     * elimination.
     *
     * @param kernel combinations of presses that change no lamp. Every other such combination must be a sum of them
     */
    InformationSet(Modulus modulus, long[][] kernel, int[] candidates) {
        this.modulus = modulus;
        int candidateWords = modulus.wordsFor(candidates.length);
        HowellForm form = new HowellForm(modulus, candidates.length);
        for (long[] pattern : kernel) {
            // Build one row for Gaussian elimination. The row starts with the pattern's presses on the candidate
            // switches only, so that the elimination chooses among those switches. A copy of the whole pattern follows,
            // so that the same row operations are applied to it.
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
     * Looks for a short solution. It tries every solution that makes at most {@code maxPresses} presses on this
     * object's subset of the switches, and lets {@code best} keep the shortest. Each solution costs one vector
     * addition.
     *
     * @param solution any one solution of the board
     * @return the number of solutions that were tried. If it is above {@code maxSolutions}, the method may have stopped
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
         * Tries every solution that makes at most {@code maxPresses} presses in total on the switches {@code
         * pivots[first]}, {@code pivots[first + 1]} and so on. The loop gives each switch its lowest possible number of
         * presses, usually 0. A recursive call tries each higher number.
         *
         * @param depth the recursion level. {@code path[depth]} holds the solution to start from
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
