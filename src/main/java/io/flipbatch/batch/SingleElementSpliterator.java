package io.flipbatch.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Makes a parallel stream treat each element of a list as a separate task. A list's normal parallel stream gives each
 * thread a long range of elements. One hard board would then delay the rest of its range while other cores were idle.
 */
record SingleElementSpliterator<T>(Spliterator<T> elements) implements Spliterator<T> {
    static <T> Stream<T> parallelStream(List<T> list) {
        return StreamSupport.stream(new SingleElementSpliterator<>(new ArrayList<>(list).spliterator()), true);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        return elements.tryAdvance(action);
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
        Spliterator<T> front = elements.trySplit();
        return front == null ? null : new SingleElementSpliterator<>(front);
    }

    /**
     * Returns the value for "unknown size". A parallel stream keeps splitting while the estimate is large, so this
     * makes it split down to single elements.
     */
    @Override
    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED;
    }
}
