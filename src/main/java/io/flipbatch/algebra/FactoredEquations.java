package io.flipbatch.algebra;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.memory.BoundedCache;
import io.flipbatch.memory.MemoryBudget;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves the equations of any {@link Wiring} by Gaussian elimination. A wiring uses this class unless it has a faster
 * method.
 *
 * <p>For n lamps and switches, the constructor takes O(n³/w), and each board then takes O(n²/w), where w matrix entries
 * fit in a {@code long}. The first proof that a board is unsolvable needs a second elimination, which also takes
 * O(n³/w).
 */
final class FactoredEquations extends Equations {
    /**
     * The most lamps or switches that a board may have, if it is to be solved with a precomputed look-up table. The
     * table for a larger board would not fit in the processor's cache.
     */
    private static final int MAX_TABLE_SIZE = 256;

    /**
     * Caches the result of Gaussian elimination for each layout of switches and lamps, because a data set usually has
     * many boards with the same layout. The cache is limited to 16 MiB.
     */
    private static final BoundedCache<Wiring, FactoredEquations> CACHE =
            new BoundedCache<>(16 << 20, FactoredEquations::bytes);

    private final Wiring wiring;
    private final Elimination elimination;
    private final Kernel kernel;
    private final int maxLampsPerSwitch;

    /**
     * A precomputed table that solves a board faster than {@link #elimination} does. Only small puzzles in which every
     * board is solvable can have a table. For the other puzzles, this field is null.
     */
    private final @Nullable LinearTable table;

    /**
     * The rules that prove boards unsolvable. Each rule gives every lamp a weight, such that no press changes the
     * weighted sum of the lamps' colours. For example, if every press toggles two lamps, the weights (1, 1, 1, ...) say
     * that an odd number of lit lamps always stays odd.
     */
    private final Lazy<Kernel> invariants = new Lazy<>(() -> transposed().kernel());

    private final Lazy<Kernel> usefulKernel = new Lazy<>(this::kernelOfUsefulSwitches);
    private final Lazy<MinimumSearch> search = new Lazy<>(this::cheaperSearch);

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
        table = isSmall && allowTable && boardsPerSolvableBoard() == 1
                ? new LinearTable(modulus(), wiring.lamps(), elimination::solvePartly)
                : null;
    }

    @Override
    protected int maxLampsPerSwitch() {
        return maxLampsPerSwitch;
    }

    /**
     * Calls {@code use} with the equations for this layout of switches and lamps, and returns the result. The equations
     * come from a cache if possible.
     *
     * <p>During the call, memory for the equations is reserved from the {@link MemoryBudget}. Limiting the size of the
     * cache is not enough, because a thread may still be using equations that the cache has dropped.
     */
    static <T> T withCached(Wiring wiring, Function<Equations, T> use) {
        // Reserve memory for four square matrices: two for Gaussian elimination, and two for finding the shortest
        // solution. With 100 lamps and 80 switches, for example, no matrix is larger than 100 × 100.
        int longer = Math.max(wiring.lamps(), wiring.switches());
        long bytes = 4L * longer * wiring.modulus().wordsFor(longer) * Long.BYTES;
        // A look-up table pays off only if many boards have the same layout. Boards with holes (missing lamps) seldom
        // do, so they get no table.
        return MemoryBudget.withReserved(
                bytes, () -> use.apply(CACHE.get(wiring, key -> new FactoredEquations(key, key.holes() == null))));
    }

    @Override
    protected long @Nullable [] anySolution(long[] startMinusGoal) {
        return table != null ? table.apply(startMinusGoal) : elimination.solve(startMinusGoal);
    }

    @Override
    protected long[] proofWeights(long[] startMinusGoal) {
        return firstProofAmong(startMinusGoal, invariants.get());
    }

    /** Runs Gaussian elimination on the transposed matrix. The result is needed to prove that a board is unsolvable. */
    private Elimination transposed() {
        long[][] switchesByLamp = new long[wiring.lamps()][modulus().wordsFor(switches())];
        for (int number = 0; number < switches(); number++) {
            for (int lamp : requireNonNullElse(wiring.lampsOf(number), new int[0])) {
                modulus().put(switchesByLamp[lamp], number, 1);
            }
        }
        return new Elimination(
                modulus(), switches(), wiring.lamps(), lamp -> wiring.isHole(lamp) ? null : switchesByLamp[lamp]);
    }

    @Override
    public Kernel kernel() {
        return kernel;
    }

    @Override
    Kernel kernelToSearch() {
        return usefulKernel.get();
    }

    private Kernel kernelOfUsefulSwitches() {
        BitSet useful = usefulSwitches();
        if (IntStream.range(0, switches()).allMatch(number -> useful.get(number) || wiring.lampsOf(number) == null)) {
            return kernel;
        }
        IntFunction<long @Nullable []> effects = number -> useful.get(number) ? wiring.effectOf(number) : null;
        return new Elimination(modulus(), wiring.lamps(), switches(), effects).kernel();
    }

    /**
     * Returns the switches that are worth pressing. A switch is left out if it changes no lamp, or if it changes
     * exactly the same lamps as an earlier switch. {@link #anySolution} never presses the switches that are left out.
     */
    private BitSet usefulSwitches() {
        BitSet useful = new BitSet();
        Set<BitSet> seenEffects = new HashSet<>(List.of(new BitSet()));
        for (int number = 0; number < switches(); number++) {
            useful.set(number, seenEffects.add(BitSet.valueOf(wiring.effectOf(number))));
        }
        return useful;
    }

    @Override
    protected MinimumSearch search() {
        return search.get();
    }

    /**
     * Chooses between two algorithms for finding the shortest solution, and returns the one with the lower worst-case
     * cost. {@link IndependentGroupSearch} suits a board with few solutions, and {@link StateSearch} suits a board with
     * few lamps.
     */
    private MinimumSearch cheaperSearch() {
        MinimumSearch overSolutions = new IndependentGroupSearch(kernelToSearch());
        // Save memory by tracking only some of the lamps. For example, if lamps 0 and 1 always change together,
        // tracking lamp 0 is enough. The lamps to track are the pivot columns that Gaussian elimination found, because
        // the other columns can be computed from the pivot columns.
        int[] trackedLamps = IntStream.range(0, wiring.lamps())
                .filter(lamp -> elimination.lead(lamp) < wiring.colours())
                .toArray();
        if (!StateSearch.fitsInMemory(wiring.colours(), trackedLamps.length)) {
            return overSolutions;
        }
        MinimumSearch overStates =
                new StateSearch(wiring, usefulSwitches().stream().toArray(), trackedLamps);
        return overStates.stepsNeeded(0) < overSolutions.stepsNeeded(0) ? overStates : overSolutions;
    }

    /**
     * Returns n, if one board in n is solvable. For example, the result is 4 if a quarter of the boards are solvable,
     * and 1 if all are. Takes O(lamps) time.
     */
    private double boardsPerSolvableBoard() {
        double boards = 1;
        for (int lamp = 0; lamp < wiring.lamps(); lamp++) {
            boards *= wiring.isHole(lamp) ? 1 : elimination.lead(lamp);
        }
        return boards;
    }

    @Override
    public double solvableShare(boolean acceptsAnyColour) {
        return (acceptsAnyColour ? countSeparateUniformGoals(wiring.uniformVector(1)) : 1) / boardsPerSolvableBoard();
    }

    private long bytes() {
        long lampListBytes = 2L * switches() * (maxLampsPerSwitch + 2);
        long tableBytes = table == null ? 0 : table.bytes();
        // Count each kernel vector four times, because the search for the shortest solution stores extra data about it.
        long bytesPerKernelVector = (4L * modulus().wordsFor(switches()) + 32) * Long.BYTES;
        return lampListBytes + elimination.bytes() + tableBytes + (kernel.nullity() + 1L) * bytesPerKernelVector;
    }
}
