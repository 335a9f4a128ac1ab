package io.flipbatch.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Some consecutive records of an input, found but not yet read. Any thread may read them. */
public interface Window {
    int size();

    /** A record's length, by which its work is guessed. */
    int bytes(int index);

    /** Reads a record. Null stands for a blank row, a comment or a header. */
    @Nullable
    Entry read(int index);

    /** The window of some things that {@code reader} makes records of. */
    static <T> Window of(List<T> items, ToIntFunction<T> bytes, Function<T, @Nullable Entry> reader) {
        return new Window() {
            @Override
            public int size() {
                return items.size();
            }

            @Override
            public int bytes(int index) {
                return bytes.applyAsInt(items.get(index));
            }

            @Override
            public @Nullable Entry read(int index) {
                return reader.apply(items.get(index));
            }
        };
    }

    /** Gives one thing after another, and null at the end. */
    @FunctionalInterface
    interface Source<T> {
        @Nullable
        T next() throws BadInput;
    }

    /** The window of a source's next things, up to the one that fills it. */
    static <T> Window take(
            Source<T> source,
            int mostRecords,
            int mostBytes,
            ToIntFunction<T> bytes,
            Function<T, @Nullable Entry> reader)
            throws BadInput {
        List<T> items = new ArrayList<>();
        for (long filled = 0; items.size() < mostRecords && filled < mostBytes; ) {
            T item = source.next();
            if (item == null) {
                break;
            }
            items.add(item);
            filled += bytes.applyAsInt(item);
        }
        return of(items, bytes, reader);
    }
}
