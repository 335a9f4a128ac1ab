package io.flipbatch.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Splits a list all the way down to single elements. A list's own parallel stream deals them out in a few long runs,
 * and one hard board would then hold up the rest of its run while other cores stood idle.
 */
final class SingleElementSpliterator<T> implements Spliterator<T> {
    private final Spliterator<T> elements;

    private SingleElementSpliterator(Spliterator<T> elements) {
        this.elements = elements;
    }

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

    /** "Unknown": a stream goes on splitting for as long as the estimate is large. */
    @Override
    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED;
    }
}
