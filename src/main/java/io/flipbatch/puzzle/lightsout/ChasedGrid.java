package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.Elimination;
import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Kernel;
import io.flipbatch.algebra.Lazy;
import io.flipbatch.algebra.MinimumSearch;
import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.parity.ParitySearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves classic Lights Out boards of one size by light chasing. To chase, go down the rows and press the cell below
 * each light that is on (see {@link LightChase}). A chase turns off every row except the bottom row. The lights that
 * remain there are called the <em>leftover</em>.
 *
 * <p>The only choice is which top-row cells to press before the chase, and the right choice gives an empty leftover.
 * This class finds that choice by solving linear equations with one unknown for each column. General elimination has
 * one unknown for each cell, which would be far too slow for a large board.
 *
 * <p>The constructor takes O(columns³/64) and one chase. Each board then takes two chases, which is O(cells/64 + rows).
 */
final class ChasedGrid extends Equations {
    private static final Modulus BITS = Modulus.of(2);

    /** Boards with up to this many cells (two longs of bits) are solved with a look-up table of about 8 KiB. */
    private static final int MAX_TABLE_CELLS = 2 * Long.SIZE;

    private final Size.Grid size;

    /**
     * The size of the board as the solver sees it, perhaps with rows and columns swapped. Preparing the solver takes
     * time cubic in the number of columns. So a board is transposed if it has more than 64 columns, and more columns
     * than rows.
     */
    private final Size.Grid chasedSize;

    /**
     * Finds which cells to press in the top row. Its input is the lights that stay on in the bottom row when the board
     * is cleared from the top down without any top-row press.
     */
    private final Elimination topRowSolver;

    /**
     * A basis for the quiet patterns. A quiet pattern is a grid of presses that together change no light. Only the top
     * row of each grid is stored, because {@link #quietPattern} can work out the other rows.
     */
    private final List<Bits> quietTops;

    private final Kernel kernel;
    private final Lazy<MinimumSearch> paritySearch = new Lazy<>(ParityMinimumSearch::new);

    /**
     * A look-up table from the lights of a solvable board to a solution, or null if the board is too large for a table.
     */
    private final @Nullable LinearTable table;

    ChasedGrid(Size.Grid size) {
        super(BITS, size.cells());
        this.size = size;
        boolean isTooWide = size.columns() > Math.max(Long.SIZE, size.rows());
        chasedSize = isTooWide ? size.transposed() : size;
        int columns = chasedSize.columns();
        List<Bits> singleLeftovers = leftoversOfSinglePresses(chasedSize);
        topRowSolver = new Elimination(
                BITS, columns, columns, top -> singleLeftovers.get(top).toWords());
        quietTops = quietTops(topRowSolver.kernel(), columns);
        int[] orders = new int[quietTops.size()];
        Arrays.fill(orders, 2);
        kernel = new Kernel(BITS, size.cells(), orders, index -> toVector(quietPattern(quietTops.get(index))));
        table = size.cells() <= MAX_TABLE_CELLS
                ? new LinearTable(
                        BITS, size.cells(), lit -> toVector(solvingChase(lit).presses()))
                : null;
    }

    /**
     * Returns the effect of each top-row press on the bottom row. Start with a dark board, and press column j of the
     * top row. Then go down the rows, and press the cell below each lit cell (this is called a chase). Entry j of the
     * result is the lights that remain in the bottom row.
     *
     * <p>Only entry 0 needs a real chase. The other entries come from this formula, in O(columns²/64) in total:
     *
     * <pre>result[j+1] = spread(result[j]) XOR result[j-1]</pre>
     *
     * <p>Here "spread" replaces each cell by the XOR of its left and right neighbours, so 00100 becomes 01010. The
     * entry before entry 0 counts as all zeros.
     *
     * <p>The formula holds because a chase computes each row using only spread and XOR. So spreading before a chase
     * gives the same lights as spreading after it. Take j = 2. Spreading first turns the top row 00100 into 01010, and
     * chasing these two presses gives result[1] XOR result[3]. Chasing first and spreading afterwards gives
     * spread(result[2]). These two values are equal, so result[3] = spread(result[2]) XOR result[1].
     */
    private static List<Bits> leftoversOfSinglePresses(Size.Grid size) {
        int columns = size.columns();
        List<Bits> leftovers = new ArrayList<>();
        Bits previous = Bits.zeros(columns);
        Bits current = LightChase.of(BitGrid.dark(size), Bits.wrap(new long[] {1}, columns))
                .leftover();
        while (leftovers.size() < columns) {
            leftovers.add(current);
            long[] row = current.toWords();
            long[] next = previous.toWords();
            for (int w = 0; w < next.length; w++) {
                next[w] ^= LightChase.neighbourSum(row, w);
            }
            previous = current;
            current = Bits.wrap(next, columns);
        }
        return leftovers;
    }

    /**
     * Returns the top row of each quiet pattern in a basis. A quiet pattern is a set of presses that changes no light.
     * Its top row is enough, because each row forces the presses in the row below.
     *
     * <p>The solver does not need the list to be reversed, or the rows to be mirrored. But keep both steps, or the same
     * random seed would generate different boards.
     */
    private static List<Bits> quietTops(Kernel topRowKernel, int columns) {
        return IntStream.range(0, topRowKernel.nullity())
                .mapToObj(i -> topRowKernel.pattern(topRowKernel.nullity() - 1 - i))
                .map(top -> Bits.of(columns, column -> BITS.get(top, columns - 1 - column) == 1))
                .toList();
    }

    private BitGrid quietPattern(Bits top) {
        return LightChase.of(BitGrid.dark(chasedSize), top).presses();
    }

    /** Converts a packed vector of cells to a grid, and transposes it if the board is solved in transposed form. */
    private BitGrid toGrid(long[] cells) {
        return new BitGrid(size, Bits.wrap(cells, size.cells())).orientedAs(chasedSize);
    }

    /** Converts a grid to a packed vector of cells in the board's original orientation. */
    private long[] toVector(BitGrid grid) {
        return grid.orientedAs(size).cells().toWords();
    }

    @Override
    protected long @Nullable [] anySolution(long[] lights) {
        if (table == null) {
            LightChase chase = solvingChase(lights);
            return chase.leftover().count() == 0 ? toVector(chase.presses()) : null;
        }
        // The look-up table returns presses even for an unsolvable board, so test the board first. Each
        // kernel.pattern(i) is a set of cells in which every press toggles an even number of lights. A set with an odd
        // number of lights on can therefore never become dark. The board is solvable if and only if every set has an
        // even number of lights on.
        for (int i = 0; i < kernel.nullity(); i++) {
            if (BITS.dot(kernel.pattern(i), lights) != 0) {
                return null;
            }
        }
        return table.apply(lights);
    }

    /**
     * Finds presses that solve the board, if it is solvable, by chasing the lights twice. A chase goes down the rows,
     * and presses the cell below each light that is on. The first chase presses nothing in the top row. The lights that
     * it leaves in the bottom row show which top-row cells must be pressed. The second chase starts with those presses.
     *
     * <p>The resulting presses are a linear function of the lights, so they can be stored as a table.
     */
    private LightChase solvingChase(long[] lights) {
        BitGrid lit = toGrid(lights);
        Bits leftover = LightChase.of(lit, Bits.zeros(chasedSize.columns())).leftover();
        return LightChase.of(lit, Bits.wrap(topRowSolver.solvePartly(leftover.toWords()), chasedSize.columns()));
    }

    /**
     * Returns a set of cells that proves the board unsolvable. The set has an odd number of lights on, and every press
     * toggles an even number of its cells. So at least one of these lights always stays on.
     *
     * <p>The method tries each set of cells in {@link #kernel}, until it finds a set with an odd number of lights on.
     * Each try takes up to one pass over the board.
     */
    @Override
    protected long[] proofWeights(long[] lights) {
        return firstProofAmong(lights, kernel);
    }

    @Override
    protected int maxLampsPerSwitch() {
        // A press toggles the cell and its four neighbours.
        return 5;
    }

    @Override
    public Kernel kernel() {
        return kernel;
    }

    @Override
    protected MinimumSearch search() {
        return paritySearch.get();
    }

    /**
     * Returns the fraction of boards that are solvable, which is 1 / 2^nullity. For example, the equations of the 5×5
     * grid have nullity 2, so one board in four is solvable.
     *
     * @param acceptsAnyColour true if the player may finish with all lights on, as well as with all lights off. This
     *     makes no difference, because presses can always turn "all on" into "all off" (Sutner's theorem)
     */
    @Override
    public double solvableShare(boolean acceptsAnyColour) {
        return Math.scalb(1.0, -kernel.nullity());
    }

    /**
     * Returns a generous estimate of the bytes that this object keeps. {@link ChasedGridCache} uses it to limit its
     * total memory.
     */
    long bytes() {
        long patterns = Math.min(4096, (long) kernel.nullity() * Bits.wordsFor(size.cells()))
                + 64
                + (Bits.wordsFor(chasedSize.columns()) + 256L) * kernel.nullity()
                + 2L * chasedSize.columns();
        return topRowSolver.bytes() + patterns * Long.BYTES + (table == null ? 0 : table.bytes());
    }

    /**
     * Finds the fewest presses by calling {@link ParitySearch}. If the board is too large for {@code ParitySearch},
     * then {@code findMinimum} returns null and {@code stepsNeeded} returns infinity.
     */
    private final class ParityMinimumSearch implements MinimumSearch {
        private final @Nullable ParitySearch search =
                ParitySearch.supports(chasedSize, quietTops.size()) ? new ParitySearch(chasedSize, quietTops) : null;

        @Override
        public long @Nullable [] findMinimum(long[] solution, long effort, DoubleConsumer progress) {
            BitGrid presses = toGrid(solution);
            Bits top = search == null ? null : search.findMinimum(presses.cells(), effort, progress);
            return top == null ? null : toVector(presses.xor(quietPattern(top)));
        }

        @Override
        public double stepsNeeded(long effort) {
            return search == null ? Double.POSITIVE_INFINITY : Math.max(search.usualSteps(), 2.0 * (double) effort);
        }
    }
}
