package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The linear equations of a {@link Wiring}. Puzzles use them to solve a board, or to prove that it has no solution. All
 * subclasses are thread-safe.
 *
 * <p>The equations are A·x + b = 0 modulo K, the number of colours. The matrix A has one column for each switch, with a
 * 1 for each lamp that the switch changes. The vector x says how often each switch is pressed. The vector b, called
 * {@code startMinusGoal}, holds each lamp's colour at the start minus its colour in the goal. All vectors are packed as
 * {@link Modulus} describes.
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
     * Returns equations that are cheap to set up, for a caller that will solve only a few boards. The method skips the
     * cache and the look-up table, which pay off only for many boards. The wiring may have at most {@link
     * Wiring#MAX_FACTORED_SIZE} lamps or switches, because Gaussian elimination takes cubic time.
     */
    public static Equations forFewStarts(Wiring wiring) {
        return new FactoredEquations(wiring, false);
    }

    /**
     * Returns one solution, not necessarily the shortest, or null if the board has no solution. If the start equals the
     * goal, the solution must have no presses.
     */
    protected abstract long @Nullable [] anySolution(long[] startMinusGoal);

    /**
     * Returns a proof that the board has no solution. The board must be unsolvable.
     *
     * <p>The proof is one number for each lamp, called its weight. Multiply each lamp's colour by its weight, and add
     * the products modulo the number of colours. No press changes this sum, but the start and the goal have different
     * sums.
     */
    protected abstract long[] proofWeights(long[] startMinusGoal);

    /**
     * Returns the most lamps that one press can change, such as 5 in classic Lights Out. The result may be too high,
     * and must be at least 1.
     */
    protected abstract int maxLampsPerSwitch();

    /** Returns the kernel: all the combinations of presses that change no lamp. */
    public abstract Kernel kernel();

    /**
     * Returns the {@link #kernel}, or a smaller version that makes the search for the shortest solution faster. For
     * example, if two switches change exactly the same lamps, the smaller version never presses the second switch.
     */
    Kernel kernelToSearch() {
        return kernel();
    }

    /**
     * Returns the algorithm that searches for the shortest solution. It is used when a board has too many solutions to
     * try them all.
     */
    protected abstract MinimumSearch search();

    /**
     * Returns the fraction of all possible starts that have a solution.
     *
     * @param acceptsAnyColour true if the goal is any board of a single colour, and false if the goal is one fixed
     *     board
     */
    public abstract double solvableShare(boolean acceptsAnyColour);

    /**
     * Returns how many different goals the single-colour boards amount to. Two boards count as one goal if presses can
     * turn one board into the other.
     *
     * <p>For example, take the colours red, green and blue. If presses can turn an all-red board green, repeating those
     * presses turns it blue, so the result is 1. If presses cannot do that, the three boards are separate goals, so the
     * result is 3.
     *
     * @param allOnes a vector that has a 1 for each lamp
     */
    final int countSeparateUniformGoals(long[] allOnes) {
        long coloursPerGroup = IntStream.range(0, modulus.value())
                .filter(times -> anySolution(modulus.difference(new long[allOnes.length], allOnes, times)) != null)
                .count();
        return modulus.value() / (int) coloursPerGroup;
    }

    /**
     * Returns all the solutions for one goal, or a proof that there is none. This is cheap, because it does not search
     * for the shortest solution.
     */
    public final Solutions solve(long[] startMinusGoal) {
        long[] presses = anySolution(startMinusGoal);
        return presses == null
                ? new UnsolvabilityProof(() -> proofWeights(startMinusGoal))
                : new Coset(this, startMinusGoal, presses, null);
    }

    /**
     * Solves a board whose goal is "all lamps have the same colour", where any colour will do. Returns all the
     * solutions, or a proof that there is none. The equations are solved once for each colour.
     */
    public final Solutions solveForAnyColour(long[] start, long[] allOnes) {
        Coset found = null;
        for (int colour = 0; colour < modulus.value(); colour++) {
            long[] startMinusGoal = modulus.difference(start, allOnes, colour);
            long[] presses = anySolution(startMinusGoal);
            if (presses != null) {
                found = new Coset(this, startMinusGoal, presses, found);
            }
        }
        if (found != null) {
            return found;
        }
        return new UnsolvabilityProof(() -> weightsAgainstAllColours(allOnes, start));
    }

    /**
     * Returns a proof that the start cannot be turned into any single-colour board. The caller must already have tried
     * all K colours without finding a solution. Takes O(K⁴) steps, besides K calls of {@link #proofWeights}.
     *
     * <p>The proof gives each lamp a weight. Number the colours from 0, multiply each lamp's colour by its weight, and
     * add the products modulo K. No press changes this sum. The sum is 0 for every single-colour board, but not for the
     * start.
     */
    private long[] weightsAgainstAllColours(long[] allOnes, long[] start) {
        int colours = modulus.value();
        List<long[]> weights = IntStream.range(0, colours)
                .mapToObj(colour -> proofWeights(modulus.difference(start, allOnes, colour)))
                .toList();
        // A proof gives each lamp a weight, and gives each board a sum: the total of weight * colour over the lamps.
        // Proof c shows only that the start cannot become "colour c everywhere". These arrays hold the sum that each
        // proof gives to the board "colour 1 everywhere", and to the start.
        int[] sumOnOnes =
                weights.stream().mapToInt(y -> modulus.dot(y, allOnes)).toArray();
        int[] sumOnStart = weights.stream().mapToInt(y -> modulus.dot(y, start)).toArray();
        // Look for one proof that rules out all the colours at once. Try each mixture a * (proof i) + b * (proof j),
        // until "colour 1 everywhere" has the sum 0 and the start does not. "Colour 2 everywhere" then has the sum 2 *
        // 0, and so on.
        //
        // Such a mixture always exists. To see why, suppose that there is none, and that the number of colours is a
        // prime or a prime power. Choose j so that every sumOnOnes[i] is a multiple of sumOnOnes[j].
        // 1. Any factor that turns sumOnOnes[j] into 0 must also turn sumOnStart[j] into 0, or the loops would succeed.
        //    This is possible only if sumOnStart[j] = c * sumOnOnes[j] for some colour c.
        // 2. Write sumOnOnes[c] = q * sumOnOnes[j]. The mixture (proof c) - q * (proof j) gives "colour 1 everywhere"
        //    the sum 0, so it must give the start the sum 0 too. That means sumOnStart[c] = q * sumOnStart[j].
        // 3. Together, these equations give sumOnStart[c] = c * sumOnOnes[c]. So proof c gives the same sum to the
        //    start and to "colour c everywhere", which is a contradiction.
        // The Chinese remainder theorem extends the result to any other number of colours.
        for (int pair = 0; pair < colours * colours; pair++) {
            int i = pair / colours;
            int j = pair % colours;
            for (int factors = 0; factors < colours * colours; factors++) {
                int a = factors % colours;
                int b = factors / colours;
                if ((a * sumOnOnes[i] + b * sumOnOnes[j]) % colours == 0
                        && (a * sumOnStart[i] + b * sumOnStart[j]) % colours != 0) {
                    long[] first =
                            modulus.difference(new long[allOnes.length], weights.get(i), (colours - a) % colours);
                    return modulus.difference(first, weights.get(j), (colours - b) % colours);
                }
            }
        }
        throw new IllegalStateException("no weights rule out every colour");
    }

    /**
     * Returns the first candidate that proves the board unsolvable. The board must really be unsolvable.
     *
     * <p>A candidate gives each lamp a weight, such that no press changes the weighted sum of the colours (modulo the
     * number of colours). For example, if every press toggles two lamps, all the weights can be 1. The candidate is a
     * proof if the start and the goal have different sums.
     *
     * @param candidates a basis for all such weights, so that no proof is missed
     */
    protected final long[] firstProofAmong(long[] startMinusGoal, Kernel candidates) {
        return IntStream.range(0, candidates.nullity())
                .mapToObj(candidates::pattern)
                .filter(y -> modulus.dot(y, startMinusGoal) != 0)
                .findFirst()
                .orElseThrow();
    }

    /**
     * Returns a lower bound on the number of presses in any solution. For example, if 11 lamps have the wrong colour
     * and a press changes at most 5 lamps, the result is 3. Takes O(lamps).
     */
    final int lowerBound(long[] startMinusGoal) {
        return (modulus.countNonZero(startMinusGoal) + maxLampsPerSwitch() - 1) / maxLampsPerSwitch();
    }

    public final Modulus modulus() {
        return modulus;
    }

    public final int switches() {
        return switches;
    }
}
