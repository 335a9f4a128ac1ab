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
     * Returns equations for a caller that will solve only a few boards. They are not cached and have no look-up table,
     * because so few boards would not repay that work. The wiring may have at most {@link Wiring#MAX_FACTORED_SIZE}
     * lamps or switches, because Gaussian elimination takes cubic time.
     */
    public static Equations forFewStarts(Wiring wiring) {
        return new FactoredEquations(wiring, false);
    }

    /**
     * Returns any presses that turn the start into the goal, or null if the board has no solution. If the start equals
     * the goal, the result must be all zeros.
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

    /** Returns an upper bound, at least 1, on the number of lamps that one switch changes. */
    protected abstract int maxLampsPerSwitch();

    /** Returns the kernel: all the combinations of presses that change no lamp. */
    public abstract Kernel kernel();

    /**
     * Returns the part of {@link #kernel} that the search for the shortest solution needs. A subclass may leave out
     * switches that are never worth pressing, which makes the search faster.
     */
    Kernel kernelToSearch() {
        return kernel();
    }

    /** Returns the algorithm that finds the fewest presses if a board has too many solutions to try them all. */
    protected abstract MinimumSearch search();

    /**
     * Returns the fraction of all possible starts that have a solution.
     *
     * @param acceptsAnyColour true if the goal is any board of a single colour, and false if the goal is one fixed
     *     board
     */
    public abstract double solvableShare(boolean acceptsAnyColour);

    /**
     * Returns how many different goals "make all lamps the same colour" really offers. Two colours count as one goal if
     * presses can turn a board of one colour into a board of the other. For example, with 3 colours, the result is 3 if
     * "all red" can never become "all green" or "all blue", and 1 if it can.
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
     * Returns all the solutions that give every lamp the same colour, whichever colour that is, or a proof that there
     * is none. It solves the equations once for each colour.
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
     * all K colours without finding a solution.
     *
     * <p>The proof is a list of weights, one for each lamp. Number the colours from 0, multiply each lamp's colour by
     * its weight, and add the products modulo K. No press changes this sum. The sum is 0 for every single-colour board,
     * but not for the start.
     *
     * <p>{@link #proofWeights} rules out only one colour at a time, and so gives K lists of weights. This method takes
     * every two lists P and Q, and tries a·P + b·Q for all factors a and b. That takes O(K⁴) steps.
     */
    private long[] weightsAgainstAllColours(long[] allOnes, long[] start) {
        int colours = modulus.value();
        List<long[]> weights = IntStream.range(0, colours)
                .mapToObj(colour -> proofWeights(modulus.difference(start, allOnes, colour)))
                .toList();
        int[] sumOnOnes =
                weights.stream().mapToInt(y -> modulus.dot(y, allOnes)).toArray();
        int[] sumOnStart = weights.stream().mapToInt(y -> modulus.dot(y, start)).toArray();
        // Add up multiples of two lists of weights, until the new weights sum to 0 on the all-ones board but not on the
        // start. Every single-colour board is a multiple of the all-ones board, so it then has the sum 0 too.
        //
        // Such a combination exists. If none did, there would be a colour c with sumOnStart[i] = c * sumOnOnes[i] for
        // every i. But list number c was made to tell the start from "all c", so that equation is false for i = c.
        //
        // Two lists are enough. If the number of colours is a prime or a prime power, one entry of sumOnOnes divides
        // all the others, so that one list can cancel each other list separately. Any other number of colours splits
        // into prime powers, by the Chinese remainder theorem.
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
     * Returns the first candidate that proves the board unsolvable. A candidate gives each lamp a weight. It is a proof
     * if the weighted sum of the colours differs between the start and the goal.
     *
     * @param candidates a basis of the weight vectors whose sum no press can change. For example, if every press
     *     toggles two lamps, (1, 1, 1, ...) is such a vector. If the board is unsolvable, the basis contains a proof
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
