package io.flipbatch.memory;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * A thread-safe cache with a size limit, for values that are costly to make, such as factored equations. The limit
 * stops an unusual input from filling the heap. Each value has a weight, such as its size in bytes. The total weight
 * can briefly exceed the limit, by at most one value for each thread.
 *
 * <p>When the cache is full, it drops all its values. That is crude, but a look-up then needs no bookkeeping.
 */
public final class BoundedCache<K, V> {
    private final Map<K, V> values = new ConcurrentHashMap<>();
    private final AtomicLong totalWeight = new AtomicLong();
    private final long mostWeight;
    private final ToLongFunction<V> weightOf;

    /** Creates a cache that is limited by the total weight of its values, such as their size in bytes. */
    public BoundedCache(long mostWeight, ToLongFunction<V> weightOf) {
        this.mostWeight = mostWeight;
        this.weightOf = weightOf;
    }

    /** Returns a cache that is limited by the number of its values. */
    public static <K, V> BoundedCache<K, V> ofCount(int mostValues) {
        return new BoundedCache<>(mostValues, value -> 1);
    }

    /**
     * Returns the value for a key, and makes it first if it is not in the cache. If several threads ask for the same
     * missing key, one of them makes the value and the others wait for it.
     */
    public V get(K key, Function<K, V> maker) {
        V cached = values.get(key);
        if (cached != null) {
            return cached;
        }
        if (totalWeight.get() > mostWeight) {
            values.keySet().forEach(this::drop);
        }
        return values.computeIfAbsent(key, absent -> {
            V made = maker.apply(absent);
            totalWeight.addAndGet(weightOf.applyAsLong(made));
            return made;
        });
    }

    private void drop(K key) {
        V dropped = values.remove(key);
        if (dropped != null) {
            totalWeight.addAndGet(-weightOf.applyAsLong(dropped));
        }
    }
}
