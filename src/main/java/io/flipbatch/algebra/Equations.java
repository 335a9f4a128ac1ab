package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A wiring as the equations A·x + b = 0 modulo K. A has a column for each switch, x counts its presses, and b is the
 * <em>excess</em>: the start less the goal. All are vectors of the {@link Modulus}. Thread-safe.
 *
 * <p>{@link FactoredEquations} solves any wiring. The other subclasses are quick ways to the same {@link Solutions}.
 */
public abstract class Equations {
    private final Modulus modulus;
    private final int switches;

    protected Equations(Modulus modulus, int switches) {
        this.modulus = modulus;
        this.switches = switches;
    }

    /** Factors a wiring that is to solve few starts: outside the cache, and with no table. */
    public static Equations forFewStarts(Wiring wiring) {
        return new FactoredEquations(wiring, false);
    }

    /** Some presses that cancel an excess, or null if none do. They are no presses for no excess. */
    protected abstract long @Nullable [] presses(long[] excess);

    /** For an excess that no presses cancel, weights y with y·A = 0 and y·b ≠ 0. There always are some. */
    protected abstract long[] weights(long[] excess);

    /** No switch advances more lamps than this, which is at least 1. */
    protected abstract int widestReach();

    /** The presses that change nothing. */
    public abstract Kernel kernel();

    /** The share of all starts that can be taken to one given goal, or if {@code uniform} to any of one colour. */
    public abstract double solvableShare(boolean uniform);

    /** The ways to reach one goal. */
    public final Solutions solve(long[] excess) {
        long[] presses = presses(excess);
        return presses == null ? new UnsolvabilityProof(() -> weights(excess)) : new Coset(this, excess, presses, null);
    }

    /**
     * The ways to give all lamps one colour, whichever it is.
     *
     * @param ones a 1 for each lamp
     */
    public final Solutions solveForAnyColour(long[] start, long[] ones) {
        List<long[]> excesses = new ArrayList<>();
        Coset found = null;
        for (int colour = 0; colour < modulus.value(); colour++) {
            long[] excess = modulus.difference(start, ones, colour);
            long[] presses = presses(excess);
            found = presses == null ? found : new Coset(this, excess, presses, found);
            excesses.add(excess);
        }
        return found != null
                ? found
                : new UnsolvabilityProof(() -> blindTo(
                        ones, start, excesses.stream().map(this::weights).toList()));
    }

    /**
     * From weights that each rule out one colour, makes weights that rule out all: they add up to 0 over the lamps,
     * and not over the start.
     *
     * <p>Weigh a board by all the given weights at once. The start then gives no multiple of what {@code ones} gives,
     * so some combination tells the two apart. Those that are 0 on {@code ones} are sums of combinations of two, as
     * the relations among any whole numbers are. So a combination of two will do.
     */
    private long[] blindTo(long[] ones, long[] start, List<long[]> weights) {
        int colours = modulus.value();
        int[] onOnes = weights.stream().mapToInt(y -> modulus.dot(y, ones)).toArray();
        int[] onStart = weights.stream().mapToInt(y -> modulus.dot(y, start)).toArray();
        for (int pair = 0; pair < colours * colours; pair++) {
            int i = pair / colours;
            int j = pair % colours;
            for (int factors = 0; factors < colours * colours; factors++) {
                int a = factors % colours;
                int b = factors / colours;
                if ((a * onOnes[i] + b * onOnes[j]) % colours == 0
                        && (a * onStart[i] + b * onStart[j]) % colours != 0) {
                    long[] first = modulus.difference(new long[ones.length], weights.get(i), (colours - a) % colours);
                    return modulus.difference(first, weights.get(j), (colours - b) % colours);
                }
            }
        }
        throw new IllegalStateException("no weights rule out every colour");
    }

    /** The first of some weights with y·A = 0 that is not 0 on this excess. One is, if they span all such weights. */
    protected final long[] firstThatSees(long[] excess, Kernel weights) {
        return IntStream.range(0, weights.nullity())
                .mapToObj(weights::pattern)
                .filter(y -> modulus.dot(y, excess) != 0)
                .findFirst()
                .orElseThrow();
    }

    /** No fewer presses cancel an excess, since one changes only so many lamps. */
    final int lowerBound(long[] excess) {
        return (modulus.countNonZero(excess) + widestReach() - 1) / widestReach();
    }

    public final Modulus modulus() {
        return modulus;
    }

    public final int switches() {
        return switches;
    }
}
