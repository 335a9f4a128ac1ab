package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The linear equations of a {@link Wiring}. Puzzles use them to solve a board, or to prove that it has no solution. All
 * subclasses are thread-safe.
 *
 * <p>The equations are A·x + b = 0 modulo K, the number of colours. The matrix A has one column for each switch, with a
 * 1 for each lamp that the switch changes. The vector x says how often each switch is pressed. The vector b is called
 * the <em>excess</em>: it is the colours of the start minus the colours of the goal. All vectors are packed as {@link
 * Modulus} describes.
 *
 * <p>{@link FactoredEquations} solves any wiring. The other subclasses are faster for special wirings. Each subclass
 * states its costs.
 */
public abstract class Equations {
    private final Modulus modulus;
    private final int switches;

    protected Equations(Modulus modulus, int switches) {
        this.modulus = modulus;
        this.switches = switches;
    }

    /**
     * Returns the equations of a wiring that will solve only a few boards, so they are not cached and get no look-up
     * table. The wiring must be within {@link Wiring#MAX_FACTORED_SIZE}, because Gaussian elimination takes cubic time.
     */
    public static Equations forFewStarts(Wiring wiring) {
        return new FactoredEquations(wiring, false);
    }

    /**
     * Returns any presses that turn the start into the goal, or null if the board has no solution. If the start equals
     * the goal, the result must be all zeros.
     *
     * @param excess the colours of the start minus the colours of the goal, with one digit for each lamp
     */
    protected abstract long @Nullable [] presses(long[] excess);

    /**
     * Returns a weight for each lamp that proves that a board has no solution. No switch changes the weighted sum of
     * the colours, but the start and the goal have different sums. Such weights exist for every unsolvable board.
     *
     * @param excess the start minus the goal, of a board that must be unsolvable
     */
    protected abstract long[] weights(long[] excess);

    /** Returns an upper bound, at least 1, on the number of lamps that one switch changes. */
    protected abstract int maxLampsPerSwitch();

    /** Returns the kernel: all the combinations of presses that change no lamp. */
    public abstract Kernel kernel();

    /**
     * Returns the fraction of all possible starts that have a solution.
     *
     * @param uniform true if the goal is any board of a single colour, and false if the goal is one fixed board
     */
    public abstract double solvableShare(boolean uniform);

    /**
     * Returns all the solutions for one goal, or a proof that there is none. This does not search for the minimum, so
     * it costs only one call of {@link #presses}.
     *
     * @param excess the colours of the start minus the colours of the goal, with one digit for each lamp
     */
    public final Solutions solve(long[] excess) {
        long[] presses = presses(excess);
        return presses == null ? new UnsolvabilityProof(() -> weights(excess)) : new Coset(this, excess, presses, null);
    }

    /**
     * Returns all the solutions that give every lamp the same colour, whichever colour that is, or a proof that there
     * is none. Costs one call of {@link #presses} for each colour.
     *
     * @param ones a vector that has a 1 for each lamp
     */
    public final Solutions solveForAnyColour(long[] start, long[] ones) {
        List<long[]> excesses = new ArrayList<>();
        Coset found = null;
        for (int colour = 0; colour < modulus.value(); colour++) {
            long[] excess = modulus.difference(start, ones, colour);
            long[] presses = presses(excess);
            if (presses != null) {
                found = new Coset(this, excess, presses, found);
            }
            excesses.add(excess);
        }
        if (found != null) {
            return found;
        }
        return new UnsolvabilityProof(() -> weightsAgainstAllColours(ones, start, excesses));
    }

    /**
     * Returns one weight for each lamp that proves that the start cannot reach any board of a single colour. The
     * weights add up to 0 modulo K, so every such board has the weighted sum 0, while the start has another sum. No
     * colour may be reachable. Takes K calls of {@link #weights} and O(K⁴) more steps, for K colours.
     *
     * <p>Each colour has a weight vector that rules out that colour alone. Apply all K vectors to a board, which gives
     * a list of K sums. The list for the start is not a multiple of the list for {@code ones}, because every colour is
     * ruled out. So some combination of the vectors gives 0 on {@code ones}, but not on the start. Every linear
     * relation among whole numbers is a sum of relations between just two of them. So it is enough to try all
     * combinations of two vectors.
     */
    private long[] weightsAgainstAllColours(long[] ones, long[] start, List<long[]> excesses) {
        List<long[]> weights = excesses.stream().map(this::weights).toList();
        int colours = modulus.value();
        int[] sumOnOnes = weights.stream().mapToInt(y -> modulus.dot(y, ones)).toArray();
        int[] sumOnStart = weights.stream().mapToInt(y -> modulus.dot(y, start)).toArray();
        for (int pair = 0; pair < colours * colours; pair++) {
            int i = pair / colours;
            int j = pair % colours;
            for (int factors = 0; factors < colours * colours; factors++) {
                int a = factors % colours;
                int b = factors / colours;
                if ((a * sumOnOnes[i] + b * sumOnOnes[j]) % colours == 0
                        && (a * sumOnStart[i] + b * sumOnStart[j]) % colours != 0) {
                    long[] first = modulus.difference(new long[ones.length], weights.get(i), (colours - a) % colours);
                    return modulus.difference(first, weights.get(j), (colours - b) % colours);
                }
            }
        }
        throw new IllegalStateException("no weights rule out every colour");
    }

    /**
     * Returns the first candidate whose dot product with the excess (start minus goal) is not 0, which proves that the
     * board is unsolvable. Takes one dot product for each candidate.
     *
     * <p>The board must be unsolvable, and the candidates must generate all the lamp weights whose sum no switch
     * changes.
     */
    protected final long[] firstProofAmong(long[] excess, Kernel candidates) {
        return IntStream.range(0, candidates.nullity())
                .mapToObj(candidates::pattern)
                .filter(y -> modulus.dot(y, excess) != 0)
                .findFirst()
                .orElseThrow();
    }

    /**
     * Returns a lower bound on the presses of any solution: the number of wrong lamps, divided by the most lamps that
     * one press changes. Takes one pass over the words of the vector.
     */
    final int lowerBound(long[] excess) {
        return (modulus.countNonZero(excess) + maxLampsPerSwitch() - 1) / maxLampsPerSwitch();
    }

    public final Modulus modulus() {
        return modulus;
    }

    public final int switches() {
        return switches;
    }
}
