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
    private final Lazy<MinimumSearch> search = new Lazy<>(this::createSearch);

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
     *
     * @param excess the colours of the start minus the colours of the goal, with one digit for each lamp
     */
    protected abstract long @Nullable [] anySolution(long[] excess);

    /**
     * Returns the weights of an {@link UnsolvabilityProof}, with one digit for each lamp. Such weights exist for every
     * unsolvable board.
     *
     * @param excess the colours of the start minus the colours of the goal. The board must be unsolvable
     */
    protected abstract long[] proofWeights(long[] excess);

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
    protected MinimumSearch createSearch() {
        return new IndependentGroupSearch(kernelToSearch());
    }

    final MinimumSearch search() {
        return search.get();
    }

    /**
     * Returns the fraction of all possible starts that have a solution.
     *
     * @param uniform true if the goal is any board of a single colour, and false if the goal is one fixed board
     */
    public abstract double solvableShare(boolean uniform);

    /**
     * Counts the single-colour boards, treating two of them as the same if presses can turn one into the other. For
     * example, with three colours, the result is 1 if presses can turn "all red" into "all green" and "all blue".
     * Otherwise the result is 3.
     *
     * @param ones a vector that has a 1 for each lamp
     */
    final int separateUniformGoals(long[] ones) {
        long coloursPerGroup = IntStream.range(0, modulus.value())
                .filter(times -> anySolution(modulus.difference(new long[ones.length], ones, times)) != null)
                .count();
        return modulus.value() / (int) coloursPerGroup;
    }

    /**
     * Returns all the solutions for one goal, or a proof that there is none. This does not search for the minimum, so
     * it costs only one call of {@link #anySolution}.
     *
     * @param excess the colours of the start minus the colours of the goal, with one digit for each lamp
     */
    public final Solutions solve(long[] excess) {
        long[] presses = anySolution(excess);
        return presses == null
                ? new UnsolvabilityProof(() -> proofWeights(excess))
                : new Coset(this, excess, presses, null);
    }

    /**
     * Returns all the solutions that give every lamp the same colour, whichever colour that is, or a proof that there
     * is none. Costs one call of {@link #anySolution} for each colour.
     *
     * @param ones a vector that has a 1 for each lamp
     */
    public final Solutions solveForAnyColour(long[] start, long[] ones) {
        Coset found = null;
        for (int colour = 0; colour < modulus.value(); colour++) {
            long[] excess = modulus.difference(start, ones, colour);
            long[] presses = anySolution(excess);
            if (presses != null) {
                found = new Coset(this, excess, presses, found);
            }
        }
        if (found != null) {
            return found;
        }
        return new UnsolvabilityProof(() -> weightsAgainstAllColours(ones, start));
    }

    /**
     * Returns a proof that no presses can give all lamps the same colour. The proof gives each lamp a weight, so that
     * no press changes the sum of weight times colour, modulo the number of colours K. That sum is 0 for every
     * single-colour board, but not for the start. The caller must have checked that no colour is reachable.
     *
     * <p>{@link #proofWeights} gives K separate proofs, each of which rules out one colour. This method combines them.
     * It tries a·P + b·Q for all pairs of proofs P and Q and all factors a and b, which takes O(K⁴) steps. It stops at
     * a combination whose sum is 0 for the all-ones board, but not for the start.
     *
     * <p>Some combination of the K proofs must work. If none did, the start would have the same K sums as a multiple of
     * the all-ones board, and the proof for that colour would be wrong. Pairs are enough, because every linear relation
     * among whole numbers is a sum of relations between just two of them.
     */
    private long[] weightsAgainstAllColours(long[] ones, long[] start) {
        int colours = modulus.value();
        List<long[]> weights = IntStream.range(0, colours)
                .mapToObj(colour -> proofWeights(modulus.difference(start, ones, colour)))
                .toList();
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
     * Returns the first candidate that proves that the board is unsolvable. A candidate gives every lamp a weight, so
     * that no press changes the sum of weight times colour. It is a proof if that sum differs between the start and the
     * goal.
     *
     * @param excess the colours of the start minus the colours of the goal. The board must be unsolvable
     * @param candidates a basis of all such lists of weights, which guarantees that one candidate is a proof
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
