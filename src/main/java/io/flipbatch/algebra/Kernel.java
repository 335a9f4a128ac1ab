package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the combinations of presses that change no lamp. In linear algebra, this is the kernel (null space) of the
 * puzzle's matrix. Adding such a combination to a solution gives another solution, so {@link Coset} uses the kernel to
 * count, list and search the solutions. This class is thread-safe.
 *
 * <p>The kernel is stored as a list of basis vectors, called <em>quiet patterns</em>. Each pattern has an
 * <em>order</em>, which is the number of choices for how often to add it. For example, if the patterns P and Q both
 * have the order 3, the kernel has 9 different elements: a·P + b·Q, where a and b are 0, 1 or 2.
 *
 * <p>The order is usually the number of colours, but can be smaller if that number is not prime. For example, with 4
 * colours, P has the order 2 if 2·P is no presses at all. P also has the order 2 if 2·P equals another pattern Q,
 * because adding P twice then gives nothing new.
 */
public final class Kernel {
    /**
     * If trying every solution takes at most this many operations on 64-bit words, flipbatch finds the shortest
     * solution that way. Setting up a cleverer search would take longer.
     */
    private static final int MAX_ENUMERATION_STEPS = 4096;

    /** In cost estimates, adding two vectors counts as this many steps, plus one step for each 64-bit word. */
    static final int STEPS_PER_VECTOR = 4;

    private final Modulus modulus;
    private final int switches;
    private final int[] orders;
    private final IntFunction<long[]> patterns;
    private final double count;

    /** All the basis vectors, computed in advance. It is null if a board has too many solutions to try them all. */
    private final long @Nullable [][] cachedPatterns;

    /**
     * Creates a kernel from its basis vectors, which are called patterns. A pattern is a combination of presses that
     * changes no lamp, so adding it to a solution gives another solution.
     *
     * @param orders pattern i may be added from 0 to {@code orders[i] - 1} times. For example, {3, 3} describes two
     *     patterns that can each be added 0, 1 or 2 times, which gives 9 solutions
     * @param patterns returns the pattern with a given index. It is called on demand, because all the patterns of a
     *     large board might not fit in memory together
     */
    public Kernel(Modulus modulus, int switches, int[] orders, IntFunction<long[]> patterns) {
        this.modulus = modulus;
        this.switches = switches;
        this.orders = orders;
        this.patterns = patterns;
        double product = 1;
        for (int order : orders) {
            product *= order;
        }
        count = product;
        cachedPatterns = count * modulus.wordsFor(switches) <= MAX_ENUMERATION_STEPS ? allPatterns() : null;
    }

    long[][] allPatterns() {
        long[][] all = new long[orders.length][];
        Arrays.setAll(all, patterns);
        return all;
    }

    Modulus modulus() {
        return modulus;
    }

    int switches() {
        return switches;
    }

    /**
     * Returns the cost of trying one solution: one vector addition, and counting the presses. The cost is in steps, the
     * unit of the user's {@code --effort} limit.
     */
    int stepsPerSolution() {
        return STEPS_PER_VECTOR + modulus.wordsFor(switches);
    }

    /** Returns the number of elements of the kernel as a {@code double}, which may be rounded or infinite. */
    double approximateCount() {
        return count;
    }

    /**
     * Returns the number of basis vectors of this kernel (null space). For example, with two colours, a result of 4
     * means that each solvable board has 2^4 solutions.
     */
    public int nullity() {
        return orders.length;
    }

    /**
     * Returns the basis vector with this index, which is a combination of presses that changes no lamp. The index must
     * be below {@link #nullity}. The vector may be computed on each call. The caller must not change the array.
     */
    public long[] pattern(int index) {
        return cachedPatterns != null ? cachedPatterns[index] : patterns.apply(index);
    }

    int order(int index) {
        return orders[index];
    }

    /**
     * Returns the number of elements of the kernel. Every solvable board has this many solutions for one fixed goal.
     */
    public BigInteger count() {
        return Arrays.stream(orders).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    /**
     * Returns which basis vector to add next, when listing all the solutions with one addition for each (a Gray code).
     * For example, with two colours and three vectors, the steps 1 to 7 add the vectors 2, 1, 2, 0, 2, 1, 2. Together
     * with the first solution, that gives all 8 solutions. Takes O(1) time on average.
     */
    private int patternAt(int step) {
        if (modulus.value() == 2) {
            return orders.length - 1 - Integer.numberOfTrailingZeros(step);
        }
        int index = orders.length - 1;
        for (int rest = step; rest % orders[index] == 0; index--) {
            rest /= orders[index];
        }
        return index;
    }

    /**
     * Returns a lazy stream of all the solutions that have the same effect as {@code solution}, in Gray-code order.
     * Each solution costs one vector addition. The stream stops after 2^31 - 1 solutions.
     */
    Stream<long[]> all(long[] solution) {
        long[][] all = allPatterns();
        int[] step = {0};
        return Stream.iterate(solution, before -> {
                    long[] next = before.clone();
                    modulus.add(next, all[patternAt(++step[0])]);
                    return next;
                })
                .limit((int) count);
    }

    /**
     * Returns true if a board has so few solutions that the caller should simply try them all. A single solution always
     * qualifies. For more solutions, the total cost may be at most {@link #MAX_ENUMERATION_STEPS}.
     *
     * @param effort the user's step limit. Here, each solution counts as one step towards the limit
     */
    boolean isSmallEnoughToEnumerate(long effort) {
        return orders.length == 0 || (cachedPatterns != null && count <= (double) effort);
    }

    /**
     * Tries every solution other than {@code solution} itself, and keeps the shortest in {@code best}. Each try costs
     * one vector addition, so call this method only if {@link #isSmallEnoughToEnumerate} is true.
     */
    void offerAll(long[] solution, BestSolution best) {
        long[] presses = orders.length == 0 ? solution : solution.clone();
        for (int step = 1; step < count; step++) {
            modulus.add(presses, pattern(patternAt(step)));
            best.offer(presses);
        }
    }
}
