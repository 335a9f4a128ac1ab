package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.Elimination;
import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Kernel;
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
 * The equations of a classic grid, solved by the {@link LightChase}. What a chase leaves in the bottom row is linear
 * in the
 * top row's presses, so only that map is factored. Its kernel gives the top rows of the quiet patterns.
 */
final class ChasedGrid extends Equations {
    private static final Modulus BITS = Modulus.of(2);
    private static final int MOST_TABULATED = 2 * Long.SIZE;

    private final Size.Grid size;

    /**
     * Factoring costs the cube of the width, so a board that is wider than a word and than it is tall is transposed.
     */
    private final Size.Grid chased;

    private final Elimination leftovers;
    private final List<Bits> quietTops;
    private final Kernel kernel;

    /** For a small board, both chases in one look-up table. */
    private final @Nullable LinearTable table;

    ChasedGrid(Size.Grid size) {
        super(BITS, size.cells());
        this.size = size;
        chased = size.columns() > Math.max(Long.SIZE, size.rows()) ? size.transposed() : size;
        List<Bits> singles = leftoversOfSinglePresses(chased);
        leftovers = new Elimination(
                BITS,
                chased.columns(),
                chased.columns(),
                top -> singles.get(top).toWords());
        quietTops = quietTops(leftovers.kernel(), chased.columns());
        int[] orders = new int[quietTops.size()];
        Arrays.fill(orders, 2);
        kernel = new Kernel(
                BITS, size.cells(), orders, index -> words(quietPattern(quietTops.get(index))), same -> new ByParity());
        table = size.cells() <= MOST_TABULATED
                ? new LinearTable(
                        BITS, size.cells(), lit -> words(bestChase(lit).presses()))
                : null;
    }

    /**
     * What each single press in the top row leaves of a dark board, from one chase. The map is a polynomial in "add
     * both neighbours", so it commutes with that step, which takes press j to presses j-1 and j+1.
     */
    private static List<Bits> leftoversOfSinglePresses(Size.Grid size) {
        int columns = size.columns();
        List<Bits> leftovers = new ArrayList<>();
        Bits before = Bits.zeros(columns);
        Bits here = LightChase.of(BitGrid.dark(size), Bits.wrap(new long[] {1}, columns))
                .leftover();
        while (leftovers.size() < columns) {
            leftovers.add(here);
            long[] row = here.toWords();
            long[] next = before.toWords();
            for (int w = 0; w < next.length; w++) {
                next[w] ^= LightChase.beside(row, w);
            }
            before = here;
            here = Bits.wrap(next, columns);
        }
        return leftovers;
    }

    /**
     * The mirror image of a quiet pattern is one too. Seeded data sets draw from these, so their order is fixed: by the
     * last press of the top row.
     */
    private static List<Bits> quietTops(Kernel tops, int columns) {
        return IntStream.range(0, tops.nullity())
                .mapToObj(i -> tops.pattern(tops.nullity() - 1 - i))
                .map(top -> Bits.of(columns, column -> BITS.get(top, columns - 1 - column) == 1))
                .toList();
    }

    private BitGrid quietPattern(Bits top) {
        return LightChase.of(BitGrid.dark(chased), top).presses();
    }

    private BitGrid grid(long[] cells) {
        return new BitGrid(size, Bits.wrap(cells, size.cells())).as(chased);
    }

    private long[] words(BitGrid grid) {
        return grid.as(size).cells().toWords();
    }

    @Override
    protected long @Nullable [] presses(long[] excess) {
        if (table == null) {
            LightChase chase = bestChase(excess);
            return chase.leftover().isZero() ? words(chase.presses()) : null;
        }
        for (int i = 0; i < kernel.nullity(); i++) {
            if (BITS.dot(kernel.pattern(i), excess) != 0) {
                return null;
            }
        }
        return table.apply(excess);
    }

    /** Chases once to learn the right top row, and again from it. The presses are linear in the lights. */
    private LightChase bestChase(long[] excess) {
        BitGrid lit = grid(excess);
        Bits leftover = LightChase.of(lit, Bits.zeros(chased.columns())).leftover();
        return LightChase.of(lit, Bits.wrap(leftovers.cancelMost(leftover.toWords()), chased.columns()));
    }

    /** The matrix of presses is symmetric, so the quiet patterns are also the weights that no press changes. */
    @Override
    protected long[] weights(long[] excess) {
        return firstThatSees(excess, kernel);
    }

    @Override
    protected int widestReach() {
        return 5;
    }

    @Override
    public Kernel kernel() {
        return kernel;
    }

    /** A classic board can always go from dark to lit, so its goal does not change the share. */
    @Override
    public double solvableShare(boolean uniform) {
        return Math.scalb(1.0, -kernel.nullity());
    }

    /** A generous estimate of the memory that this shape holds on to. */
    long bytes() {
        long patterns = Math.min(4096, (long) kernel.nullity() * Bits.wordsFor(size.cells()))
                + 64
                + (Bits.wordsFor(chased.columns()) + 256L) * kernel.nullity()
                + 2L * chased.columns();
        return leftovers.bytes() + patterns * Long.BYTES + (table == null ? 0 : table.bytes());
    }

    /** The parity search, on the board as it is chased. Some shapes are beyond it. */
    private final class ByParity implements MinimumSearch {
        private final @Nullable ParitySearch search =
                ParitySearch.reaches(chased, quietTops.size()) ? new ParitySearch(chased, quietTops) : null;

        @Override
        public long @Nullable [] lightest(long[] solution, long effort, DoubleConsumer progress) {
            BitGrid presses = grid(solution);
            Bits top = search == null ? null : search.lightest(presses.cells(), effort, progress);
            return top == null ? null : words(presses.xor(quietPattern(top)));
        }

        @Override
        public double stepsNeeded(long effort) {
            return search == null ? Double.POSITIVE_INFINITY : Math.max(search.usualSteps(), 2.0 * (double) effort);
        }
    }
}
