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

    /** Returns the weight of each lamp in an {@link UnsolvabilityProof}. The board must be unsolvable. */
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
     * Counts the single-colour boards, treating two of them as the same if presses can turn one into the other. For
     * example, with three colours, the result is 1 if presses can turn "all red" into "all green" and "all blue".
     * Otherwise the result is 3.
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
     * Returns a proof that no presses can give all lamps the same colour. The proof gives each lamp a weight, so that
     * no press changes the sum of weight times colour. That sum is 0 for every single-colour board, but not for the
     * start. The caller must have checked that no colour is reachable.
     *
     * <p>With K colours, {@link #proofWeights} gives K proofs, each of which rules out one colour. This method tries
     * the combination a·P + b·Q for all pairs of proofs P and Q and all factors a and b, which takes O(K⁴) steps.
     */
    private long[] weightsAgainstAllColours(long[] allOnes, long[] start) {
        int colours = modulus.value();
        List<long[]> weights = IntStream.range(0, colours)
                .mapToObj(colour -> proofWeights(modulus.difference(start, allOnes, colour)))
                .toList();
        int[] sumOnOnes =
                weights.stream().mapToInt(y -> modulus.dot(y, allOnes)).toArray();
        int[] sumOnStart = weights.stream().mapToInt(y -> modulus.dot(y, start)).toArray();
        // Some combination of the proofs must work. Otherwise every proof would give the start the same sum as one
        // single-colour board, and the proof against that colour would be wrong. Combining two proofs is enough,
        // because every linear relation among whole numbers is a sum of relations between two of them.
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
     * Returns weights that prove that the board is unsolvable. Each candidate gives every lamp a weight, so that no
     * press changes the sum of weight times colour. A candidate is a proof if that sum differs between the start and
     * the goal.
     *
     * @param candidates a basis of all such lists of weights. If the board is unsolvable, one of them is a proof
     */
    protected final long[] firstProofAmong(long[] startMinusGoal, Kernel candidates) {
        return IntStream.range(0, candidates.nullity())
                .mapToObj(candidates::pattern)
                .filter(y -> modulus.dot(y, startMinusGoal) != 0)
                .findFirst()
                .orElseThrow();
    }

    /**
     * Returns a lower bound on the presses of any solution: the number of wrong lamps, divided by the most lamps that
     * one press changes. Takes one pass over the words of the vector.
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
