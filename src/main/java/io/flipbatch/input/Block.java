package io.flipbatch.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Some consecutive records of an input, found but not yet read. Any thread may read them.
 *
 * @param bytes a record's length, by which its work is guessed
 * @param reader reads a record; null stands for a blank row, a comment or a header
 */
public record Block(int size, IntUnaryOperator bytes, IntFunction<@Nullable ParsedRecord> reader) {
    /** Gives one thing after another, and null at the end. */
    @FunctionalInterface
    public interface Source<T> {
        @Nullable
        T next() throws BadInput;
    }

    /** The window of a source's next things, up to the one that fills it. */
    public static <T> Block take(
            Source<T> source,
            int mostRecords,
            int mostBytes,
            ToIntFunction<T> bytes,
            Function<T, @Nullable ParsedRecord> reader)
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
        return new Block(items.size(), i -> bytes.applyAsInt(items.get(i)), i -> reader.apply(items.get(i)));
    }
}
