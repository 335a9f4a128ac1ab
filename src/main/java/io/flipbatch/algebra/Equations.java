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

    /** Returns an upper bound, at least 1, on the number of lamps that one switch changes. */
    protected abstract int maxLampsPerSwitch();

    /** Returns the kernel: all the combinations of presses that change no lamp. */
    public abstract Kernel kernel();

    /**
     * Returns the combinations of presses that change no lamp, for use in the search for the shortest solution. Unlike
     * {@link #kernel}, this method may ignore useless switches, such as a duplicate of another switch. The search is
     * then faster.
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
     * Groups the single-colour boards, and returns the number of groups. Two boards are in the same group if presses
     * can turn one into the other. For example, with 3 colours, the result is 1 if "all red" can become "all green" and
     * "all blue". If it cannot, the result is 3.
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
        int[] sumOnOnes =
                weights.stream().mapToInt(y -> modulus.dot(y, allOnes)).toArray();
        int[] sumOnStart = weights.stream().mapToInt(y -> modulus.dot(y, start)).toArray();
        // A proof gives each lamp a weight, and a board's sum is the total of weight * colour over its lamps. So far
        // there is one proof for each colour: weights.get(c) gives the start a different sum than the board with colour
        // c everywhere. The loops try a * (proof i) + b * (proof j), until the all-ones board has the sum 0 and the
        // start does not. The all-twos board then has the sum 2 * 0, and so on, so this one proof covers every colour.
        //
        // Why the loops succeed, if the number of colours is a prime or a prime power: some entry sumOnOnes[j] then
        // divides all the other entries. So for each i, some b makes sumOnOnes[i] + b * sumOnOnes[j] zero. Suppose that
        // every combination with the sum 0 for all ones also had the sum 0 for the start. Then one colour c would
        // satisfy sumOnStart[i] = c * sumOnOnes[i] for every i. But proof c says that this is false for i = c.
        //
        // By the Chinese remainder theorem, the same holds for any other number of colours.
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
     * Returns lamp weights that prove the board unsolvable. Multiply each lamp's colour by its weight, and add up the
     * products. The proof is that no press changes this total, but the start and the goal have different totals. The
     * board must be unsolvable.
     *
     * @param candidates the weights to try, in order. They must be a basis of all the weight vectors that give the same
     *     total before and after any press. For example, if every press toggles two lamps, the weights (1, 1, 1, ...)
     *     do so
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
