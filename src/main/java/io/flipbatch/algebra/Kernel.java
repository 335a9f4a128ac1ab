package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The presses that change nothing. Each is exactly one sum of the <em>quiet patterns</em>, with each pattern taken
 * fewer times than its order. A pattern taken just that often is a sum of later ones. Thread-safe.
 */
public final class Kernel {
    /** Up to this many word operations, visiting every solution is quicker than any search. */
    private static final int SHORT_WALK = 4096;

    private final Modulus modulus;
    private final int switches;
    private final int[] orders;
    private final IntFunction<long[]> patterns;
    private final Function<Kernel, MinimumSearch> newSearch;
    private final double count;

    /** All the patterns, if the walk is short. */
    private final long @Nullable [][] few;

    /** Most boards need none, so it is made late. Threads may race to make it, and all make the same. */
    private volatile @Nullable MinimumSearch search;

    /**
     * The patterns are asked for when they are needed, since those of a large board would not fit the heap together.
     */
    public Kernel(
            Modulus modulus,
            int switches,
            int[] orders,
            IntFunction<long[]> patterns,
            Function<Kernel, MinimumSearch> newSearch) {
        this.modulus = modulus;
        this.switches = switches;
        this.orders = orders;
        this.patterns = patterns;
        this.newSearch = newSearch;
        double product = 1;
        for (int order : orders) {
            product *= order;
        }
        count = product;
        few = count * modulus.wordsFor(switches) <= SHORT_WALK ? allPatterns() : null;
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

    /** The same as {@link #count}, roughly. */
    double size() {
        return count;
    }

    /** How many quiet patterns there are. */
    public int nullity() {
        return orders.length;
    }

    /** A quiet pattern, for reading only. */
    public long[] pattern(int index) {
        return few != null ? few[index] : patterns.apply(index);
    }

    int order(int index) {
        return orders[index];
    }

    /** How many solutions an excess has, if it has any. */
    public BigInteger count() {
        return Arrays.stream(orders).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    /**
     * The pattern to add at a step, from 1, of the walk that visits every solution once. It is a Gray code: the later
     * patterns go through all their sums before an earlier one is added again, and it does not matter from where.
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

    /** All presses with the same effect as {@code solution}, made as they are asked for; at most 2^31 - 1 of them. */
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
     * Whether there are so few solutions that {@link #walk} is the quickest way to the lightest, within this effort.
     */
    boolean isShort(long effort) {
        return orders.length == 0 || (few != null && count <= (double) effort);
    }

    /** Offers {@code best} all other presses with the same effect as {@code solution}. */
    void walk(long[] solution, BestSolution best) {
        long[] presses = orders.length == 0 ? solution : solution.clone();
        for (int step = 1; step < count; step++) {
            modulus.add(presses, pattern(patternAt(step)));
            best.offer(presses);
        }
    }

    /** The search that suits this kernel, whatever the solution. */
    MinimumSearch search() {
        MinimumSearch made = search;
        if (made == null) {
            made = newSearch.apply(this);
            search = made;
        }
        return made;
    }
}
