package io.flipbatch.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Tests that {@link BoundedCache} and {@link MemoryBudget} keep to their limits. */
class MemoryTest {
    @Test
    void aCacheMakesEachValueOnceUntilItIsFull() {
        List<Integer> made = new ArrayList<>();
        UnaryOperator<Integer> maker = key -> {
            made.add(key);
            return key;
        };
        BoundedCache<Integer, Integer> cache = new BoundedCache<>(100, value -> value);

        assertThat(Stream.of(40, 60, 40, 1, 60, 40, 2, 40, 2, 50, 40).map(key -> cache.get(key, maker)))
                .containsExactly(40, 60, 40, 1, 60, 40, 2, 40, 2, 50, 40);
        // Each value is its own weight. After 40, 60 and 1, the total of 101 exceeds the limit. So the next missing
        // key, 2, empties the cache, and 40 must be made again.
        assertThat(made).containsExactly(40, 60, 1, 2, 40, 50);
    }

    @Test
    void workWaitsUntilEnoughOfTheBudgetIsFree() throws InterruptedException {
        AtomicInteger working = new AtomicInteger();
        AtomicInteger mostAtOnce = new AtomicInteger();
        Runnable thirtyMegabytes = () -> MemoryBudget.withReserved(30 << 20, () -> {
            mostAtOnce.accumulateAndGet(working.incrementAndGet(), Math::max);
            LockSupport.parkNanos(20_000_000);
            return working.decrementAndGet();
        });
        List<Thread> threads =
                Stream.generate(() -> new Thread(thirtyMegabytes)).limit(8).toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }

        assertThat(mostAtOnce.get()).isBetween(1, 2);
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void workLargerThanTheBudgetRunsAndReleasesItsMemoryIfItFails() {
        assertThatThrownBy(() -> MemoryBudget.withReserved(1L << 40, () -> Integer.parseInt("x")))
                .isInstanceOf(NumberFormatException.class);
        assertThat(MemoryBudget.<String>withReserved(1L << 40, () -> "done")).isEqualTo("done");
    }
}
