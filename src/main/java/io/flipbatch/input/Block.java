package io.flipbatch.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A run of consecutive records that a {@link FormatReader} has located but not yet parsed. Parsing is put off so that
 * several threads can share it. {@link BlockReader} cuts each block into {@link Chunk}s for those threads.
 *
 * @param size the number of records
 * @param recordLength gives the length of the record at an index, which is used to estimate the work of solving it
 * @param parser parses the record at an index, on any thread. It returns null for a blank row, a comment or a header
 */
public record Block(int size, IntUnaryOperator recordLength, IntFunction<@Nullable ParsedRecord> parser) {
    /**
     * Takes items from the source until there are {@code mostRecords} items or at least {@code mostBytes} bytes, and
     * returns them as a block. The source returns null at the end of the input, and the next block is then empty.
     */
    public static <T> Block take(
            IOSupplier<@Nullable T> source,
            int mostRecords,
            int mostBytes,
            ToIntFunction<T> bytes,
            Function<T, @Nullable ParsedRecord> reader)
            throws IOException {
        List<T> items = new ArrayList<>();
        for (long filled = 0; items.size() < mostRecords && filled < mostBytes; ) {
            T item = source.get();
            if (item == null) {
                break;
            }
            items.add(item);
            filled += bytes.applyAsInt(item);
        }
        return new Block(items.size(), i -> bytes.applyAsInt(items.get(i)), i -> reader.apply(items.get(i)));
    }
}
