package io.flipbatch.algebra;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.bits.Bits;
import io.flipbatch.memory.BoundedCache;
import io.flipbatch.memory.MemoryBudget;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves the equations of any {@link Wiring} by Gaussian elimination. A wiring uses this class unless it has a faster
 * method.
 *
 * <p>For n lamps and switches, the constructor takes O(n³/w), and each board then takes O(n²/w), where w is the number
 * of digits in a word. The first proof of unsolvability also takes O(n³/w), because it factors the transposed matrix.
 */
final class FactoredEquations extends Equations {
    /**
     * The most lamps or switches for which solutions come from a look-up table. A larger table would not fit in the
     * processor's cache.
     */
    private static final int MAX_TABLE_SIZE = 256;

    /**
     * The cache of factored equations, limited to 16 MiB. It exists because a data set usually has many boards with the
     * same wiring.
     */
    private static final BoundedCache<Wiring, FactoredEquations> CACHE =
            new BoundedCache<>(16 << 20, FactoredEquations::bytes);

    private final Wiring wiring;
    private final Elimination elimination;
    private final Kernel kernel;
    private final int maxLampsPerSwitch;

    /**
     * A look-up table from a board to its solution. It is null unless the wiring is small and every board is solvable.
     */
    private final @Nullable LinearTable table;

    /**
     * The lamp weights whose weighted sum no switch changes (the kernel of the transposed matrix). Only a proof of
     * unsolvability needs them, so they are computed on first use. If two threads race, both compute the same value.
     */
    private volatile @Nullable Kernel invariants;

    FactoredEquations(Wiring wiring, boolean allowTable) {
        super(wiring.modulus(), wiring.switches());
        this.wiring = wiring;
        int[] widest = {1};
        elimination = new Elimination(modulus(), wiring.lamps(), wiring.switches(), number -> {
            int[] reach = wiring.lampsOf(number);
            widest[0] = Math.max(widest[0], reach == null ? 0 : reach.length);
            return reach == null ? null : modulus().onesAt(wiring.lamps(), reach);
        });
        maxLampsPerSwitch = widest[0];
        kernel = elimination.kernel();
        boolean isSmall = Math.max(wiring.lamps(), wiring.switches()) <= MAX_TABLE_SIZE;
        table = isSmall && allowTable && classCount() == 1
                ? new LinearTable(modulus(), wiring.lamps(), elimination::cancelPartly)
                : null;
    }

    @Override
    protected int maxLampsPerSwitch() {
        return maxLampsPerSwitch;
    }

    /**
     * Calls {@code use} with the cached equations of the wiring, and factors them first if necessary. The call reserves
     * memory from the {@link MemoryBudget}, because equations that the cache has dropped stay in memory while they are
     * in use.
     */
    static <T> T withCached(Wiring wiring, Function<Equations, T> use) {
        // The matrix has a row of two vectors for each switch. The kernel and its search may need as much again.
        int longer = Math.max(wiring.lamps(), wiring.switches());
        long bytes = 4L * longer * wiring.modulus().wordsFor(longer) * Long.BYTES;
        // Boards with holes seldom share a wiring, so a look-up table for them would not repay its cost.
        return MemoryBudget.withReserved(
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
        return firstProofAmong(excess, known);
    }

    /** Factors the transposed matrix, which has one unknown for each lamp. */
    private Elimination transposed() {
        long[][] switchesByLamp = new long[wiring.lamps()][modulus().wordsFor(switches())];
        for (int number = 0; number < switches(); number++) {
            for (int lamp : requireNonNullElse(wiring.lampsOf(number), new int[0])) {
                modulus().put(switchesByLamp[lamp], number, 1);
            }
        }
        return new Elimination(
                modulus(), switches(), wiring.lamps(), lamp -> isLamp(lamp) ? switchesByLamp[lamp] : null);
    }

    private boolean isLamp(int lamp) {
        Bits holes = wiring.holes();
        return holes == null || holes.bit(lamp) == 0;
    }

    @Override
    public Kernel kernel() {
        return kernel;
    }

    /**
     * Returns the number of equivalence classes of boards, where two boards are equivalent if presses can turn the
     * first into the second. All classes have the same size, so 1 means that every board is solvable. Takes O(lamps).
     */
    private double classCount() {
        double classCount = 1;
        for (int lamp = 0; lamp < wiring.lamps(); lamp++) {
            classCount *= isLamp(lamp) ? elimination.lead(lamp) : 1;
        }
        return classCount;
    }

    @Override
    public double solvableShare(boolean uniform) {
        if (!uniform) {
            return 1 / classCount();
        }
        // Each class of equivalent boards contains either no single-colour board, or exactly as many as the class of
        // the all-dark board.
        long coloursPerClass = IntStream.range(0, wiring.colours())
                .filter(colour -> presses(wiring.uniformVector(colour)) != null)
                .count();
        long goalClasses = wiring.colours() / coloursPerClass;
        return (double) goalClasses / classCount();
    }

    private long bytes() {
        // The first term is for the wiring, which is the cache key and may list the lamps of each switch. The last term
        // allows four vectors for each quiet pattern and its search data.
        return 2L * switches() * (maxLampsPerSwitch + 2)
                + elimination.bytes()
                + (table == null ? 0 : table.bytes())
                + (kernel.nullity() + 1L) * (4L * modulus().wordsFor(switches()) + 32) * Long.BYTES;
    }
}
