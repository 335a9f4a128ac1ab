package io.flipbatch.algebra;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.bits.Bits;
import io.flipbatch.memory.BoundedCache;
import io.flipbatch.memory.MemoryBudget;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The equations of any wiring, solved by elimination. */
final class FactoredEquations extends Equations {
    /** A larger table would leave the processor's cache. */
    private static final int MOST_TABULATED = 256;

    /** Wirings with holes are seldom alike, and so get no table. */
    private static final BoundedCache<Wiring, FactoredEquations> CACHE =
            new BoundedCache<>(16 << 20, FactoredEquations::bytes);

    private final Wiring wiring;
    private final Elimination elimination;
    private final Kernel kernel;
    private final int widestReach;

    /** The elimination as a table, for a small wiring that can always be solved.  */
    private final @Nullable LinearTable table;

    /** The kernel of the transpose, which only an obstruction needs. Threads may race to make it. */
    private volatile @Nullable Kernel invariants;

    FactoredEquations(Wiring wiring, boolean isWorthATable) {
        super(wiring.modulus(), wiring.switches());
        this.wiring = wiring;
        int[] widest = {1};
        elimination = new Elimination(modulus(), wiring.lamps(), wiring.switches(), number -> {
            int[] reach = wiring.reach(number);
            widest[0] = Math.max(widest[0], reach == null ? 0 : reach.length);
            return reach == null ? null : modulus().onesAt(wiring.lamps(), reach);
        });
        widestReach = widest[0];
        kernel = elimination.kernel();
        boolean isSmall = Math.max(wiring.lamps(), wiring.switches()) <= MOST_TABULATED;
        table = isSmall && isWorthATable && classes() == 1
                ? new LinearTable(modulus(), wiring.lamps(), elimination::cancelMost)
                : null;
    }

    @Override
    protected int widestReach() {
        return widestReach;
    }

    /** Equations that leave the cache stay in memory while they are used, so that use takes a share of the budget. */
    static <T> T lend(Wiring wiring, Function<Equations, T> use) {
        // There is a row of two vectors for each switch, and up to as much again for the kernel and its search.
        int longer = Math.max(wiring.lamps(), wiring.switches());
        long bytes = 4L * longer * wiring.modulus().wordsFor(longer) * Long.BYTES;
        return MemoryBudget.holding(
                bytes, () -> use.apply(CACHE.get(wiring, key -> new FactoredEquations(key, key.holes() == null))));
    }

    @Override
    protected long @Nullable [] presses(long[] excess) {
        return table != null ? table.apply(excess) : elimination.cancel(excess);
    }

    @Override
    protected long[] weights(long[] excess) {
        Kernel known = invariants;
        if (known == null) {
            known = transposed().kernel();
            invariants = known;
        }
        return firstThatSees(excess, known);
    }

    private Elimination transposed() {
        long[][] switchesOf = new long[wiring.lamps()][modulus().wordsFor(switches())];
        for (int number = 0; number < switches(); number++) {
            for (int lamp : requireNonNullElse(wiring.reach(number), new int[0])) {
                modulus().put(switchesOf[lamp], number, 1);
            }
        }
        return new Elimination(modulus(), switches(), wiring.lamps(), lamp -> isLamp(lamp) ? switchesOf[lamp] : null);
    }

    private boolean isLamp(int lamp) {
        Bits holes = wiring.holes();
        return holes == null || holes.bit(lamp) == 0;
    }

    @Override
    public Kernel kernel() {
        return kernel;
    }

    /** Starts that presses can turn into each other form a class. All classes are of one size. */
    private double classes() {
        double classes = 1;
        for (int lamp = 0; lamp < wiring.lamps(); lamp++) {
            classes *= isLamp(lamp) ? elimination.lead(lamp) : 1;
        }
        return classes;
    }

    @Override
    public double solvableShare(boolean uniform) {
        if (!uniform) {
            return 1 / classes();
        }
        // A class that has a board of one colour has as many of them as the class of the dark board.
        long alike = IntStream.range(0, wiring.colours())
                .filter(colour -> presses(wiring.allIn(colour)) != null)
                .count();
        long goalClasses = wiring.colours() / alike;
        return (double) goalClasses / classes();
    }

    private long bytes() {
        // A pattern and its place in the search hold four vectors. The wiring is the key, and may list its lamps.
        return 2L * switches() * (widestReach + 2)
                + elimination.bytes()
                + (table == null ? 0 : table.bytes())
                + (kernel.nullity() + 1L) * (4L * modulus().wordsFor(switches()) + 32) * Long.BYTES;
    }
}
