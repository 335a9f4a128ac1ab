package io.flipbatch.puzzle.linear;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The equations of one wiring, factored. Thread-safe.
 *
 * <p>Each press gives a row of two vectors: what it adds to the cells, and a 1 at its own place. In any sum of rows,
 * the left vector is therefore the effect of the presses in the right one. In echelon form, the rows that start on
 * the left solve boards, and those that start on the right have no effect: they are the quiet patterns.
 */
public final class PressSystem {
    /** A larger table would leave the processor's cache. */
    private static final int MOST_TABULATED = 256;

    private final Wiring wiring;
    private final Modulus modulus;
    /** The words of one vector. */
    private final int words;
    /** The column at which a row's right vector starts. */
    private final int middle;

    private final HowellForm form;
    private final List<QuietPattern> quiet;
    private final KernelSearch search;
    /** A 1 for each cell. */
    private final long[] everyCell;
    /**
     * {@link #eliminate} as a table, for a small board that can always be solved. Boards with holes are seldom alike.
     */
    private final @Nullable LinearTable shortcut;

    PressSystem(Wiring wiring) {
        this.wiring = wiring;
        int places = wiring.size().cells();
        modulus = wiring.modulus();
        words = modulus.wordsFor(places);
        middle = modulus.digitsIn(words);
        everyCell = modulus.vector(places, place -> wiring.isCell(place) ? 1 : 0);
        form = new HowellForm(modulus, 2 * words);
        for (int place = 0; place < places; place++) {
            addPress(place);
        }
        quiet = quietPatterns();
        search = new KernelSearch(modulus, quiet);
        shortcut = places <= MOST_TABULATED && wiring.holes() == null && solvableShare(false) == 1
                ? new LinearTable(modulus, places, board -> requireNonNull(eliminate(board)))
                : null;
    }

    private void addPress(int place) {
        int[] reach = wiring.reach(place);
        if (reach != null) {
            long[] row = new long[2 * words];
            Arrays.stream(reach).forEach(cell -> modulus.put(row, cell, 1));
            modulus.put(row, middle + place, 1);
            form.add(row);
        }
    }

    /** Each pattern is cleared where later ones start. That tends to make them small, and so independent. */
    private List<QuietPattern> quietPatterns() {
        int[] starts = IntStream.range(middle, 2 * middle)
                .filter(column -> form.order(column) > 1)
                .toArray();
        List<QuietPattern> patterns = new ArrayList<>();
        for (int i = 0; i < starts.length; i++) {
            long[] row = form.row(starts[i]);
            Arrays.stream(starts, i + 1, starts.length).forEach(later -> form.lower(row, later));
            patterns.add(new QuietPattern(modulus, Arrays.copyOfRange(row, words, 2 * words), form.order(starts[i])));
        }
        return patterns;
    }

    /** Some presses that take {@code start} to the same colour in every cell, or null if none do. */
    public long @Nullable [] anySolution(long[] start, int colour) {
        long[] excess = start;
        if (colour != 0) {
            excess = start.clone();
            modulus.subtract(excess, everyCell, colour);
        }
        return shortcut != null ? shortcut.apply(excess) : eliminate(excess);
    }

    /** Some presses that take a board to 0, or null. They are none for a board that is 0 already. */
    private long @Nullable [] eliminate(long[] board) {
        long[] row = Arrays.copyOf(board, 2 * words);
        return form.reduce(row, 0, middle) < 0 ? Arrays.copyOfRange(row, words, 2 * words) : null;
    }

    /** The steps that {@link #makeFewest} takes at most: 0 if a solution is the only one. */
    public double searchSteps() {
        return search.steps();
    }

    /** Changes a solution, in place, into one with the same effect and the fewest presses. */
    public void makeFewest(long[] solution) {
        if (!quiet.isEmpty()) {
            search.fewest(solution);
        }
    }

    /** All presses with the same effect as {@code solution}, once each, and made as they are asked for. */
    public Stream<long[]> allSolutions(long[] solution) {
        return LongStream.range(0, (long) solutionCount()).mapToObj(number -> {
            long[] other = solution.clone();
            long rest = number;
            for (QuietPattern pattern : quiet) {
                modulus.subtract(other, pattern.presses(), (int) (rest % pattern.order()));
                rest /= pattern.order();
            }
            return other;
        });
    }

    /** How many solutions a board has, if it has any. */
    public double solutionCount() {
        return quiet.stream().mapToDouble(QuietPattern::order).reduce(1, (product, order) -> product * order);
    }

    /** The share of all boards that can be taken to one given board, or if {@code uniform} to any of one colour. */
    double solvableShare(boolean uniform) {
        // Boards that presses can turn into each other form a class. All classes are of one size.
        double classes = IntStream.range(0, wiring.size().cells())
                .filter(wiring::isCell)
                .mapToDouble(form::lead)
                .reduce(1, (product, lead) -> product * lead);
        // A class that has a board of one colour has as many of them as the class of the dark board.
        long alike = IntStream.range(0, uniform ? modulus.value() : 0)
                .filter(colour -> anySolution(new long[words], colour) != null)
                .count();
        long goalClasses = uniform ? modulus.value() / alike : 1;
        return (double) goalClasses / classes;
    }

    long bytes() {
        // A pattern and its place in the search hold four vectors.
        return form.bytes()
                + (shortcut == null ? 0 : shortcut.bytes())
                + (quiet.size() + 1L) * (4L * words + 32) * Long.BYTES;
    }
}
