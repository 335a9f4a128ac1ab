package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Some switches whose presses fix a solution, with the quiet patterns in echelon form on them. It can visit every
 * solution that has few presses on these switches.
 *
 * <p>A pattern changes its own switch, its <em>pivot</em>, in steps of its lead, and no earlier pivot. One of lead 1
 * is the only pattern to change its pivot. The others, which only a composite K has, are <em>tied</em>: earlier
 * patterns change their pivots too, so each is lowered again when its turn comes.
 */
final class InformationSet {
    private final Modulus modulus;
    private final int[] pivots;
    private final int[] leads;
    private final long[][] patterns;

    /** No pivot from this index on is tied. */
    private final int tiedEnd;

    /** Takes the pivots from {@code candidates}, in their order. All the candidates together must fix a solution. */
    InformationSet(Modulus modulus, long[][] kernel, int[] candidates) {
        this.modulus = modulus;
        int keyWords = modulus.wordsFor(candidates.length);
        HowellForm form = new HowellForm(modulus, candidates.length);
        for (long[] pattern : kernel) {
            // A row is a pattern's presses on the candidates, and then the whole pattern.
            long[] row = new long[keyWords + pattern.length];
            for (int column = 0; column < candidates.length; column++) {
                modulus.put(row, column, modulus.get(pattern, candidates[column]));
            }
            System.arraycopy(pattern, 0, row, keyWords, pattern.length);
            form.add(row);
        }
        int[] columns = IntStream.range(0, candidates.length)
                .filter(column -> form.order(column) > 1)
                .toArray();
        pivots = Arrays.stream(columns).map(column -> candidates[column]).toArray();
        leads = Arrays.stream(columns).map(form::lead).toArray();
        patterns = new long[columns.length][];
        // From the last on, so that each is lowered by rows that are lowered already, and fills no pivot in again.
        for (int i = columns.length - 1; i >= 0; i--) {
            long[] row = form.lowered(columns[i]);
            patterns[i] = Arrays.copyOfRange(row, keyWords, row.length);
        }
        tiedEnd =
                IntStream.range(0, leads.length).filter(i -> leads[i] > 1).max().orElse(-1) + 1;
    }

    /** For reading only. */
    int[] pivots() {
        return pivots;
    }

    /**
     * Offers {@code best} every solution with the effect of this one and at most so many presses on the pivots.
     *
     * @return how many solutions were made; it stops soon after {@code most}
     */
    long visit(long[] solution, int presses, BestSolution best, long most) {
        Walk walk = new Walk(solution, presses, best, most);
        walk.from(0, 0, presses);
        return walk.made;
    }

    private void lower(long[] solution, int index) {
        modulus.subtract(solution, patterns[index], modulus.get(solution, pivots[index]) / leads[index]);
    }

    /** One visit, depth first. It holds a solution for each pivot that it has raised. */
    private final class Walk {
        private final long[][] path;
        private final BestSolution best;
        private final long most;
        private long made = 1;

        Walk(long[] solution, int presses, BestSolution best, long most) {
            this.best = best;
            this.most = most;
            path = new long[Math.min(presses, pivots.length) + 1][solution.length];
            path[0] = solution.clone();
            for (int index = 0; index < pivots.length; index++) {
                lower(path[0], index);
            }
        }

        /** Leaves each pivot from {@code first} on as low as it goes, and tries raising each in turn. */
        void from(int depth, int first, int presses) {
            long[] solution = path[depth];
            int left = presses;
            for (int index = first; index < pivots.length && (left > 0 || index < tiedEnd) && made <= most; index++) {
                int lead = leads[index];
                int least = 0;
                if (lead > 1) {
                    lower(solution, index);
                    least = modulus.get(solution, pivots[index]);
                    made++;
                }
                for (int count = least + lead; count <= left && count < modulus.value(); count += lead) {
                    modulus.add(path[depth + 1], count == least + lead ? solution : path[depth + 1], patterns[index]);
                    made++;
                    from(depth + 1, index + 1, left - count);
                }
                left -= least;
                if (left < 0) {
                    return;
                }
            }
            best.offer(solution);
        }
    }
}
