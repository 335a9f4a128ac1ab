package io.flipbatch.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that a block of records is cut into enough chunks to keep every thread busy. */
class ChunkTest {
    private static List<Integer> chunkSizes(int threads, int records, int bytes) {
        return Chunk.cut(
                        records,
                        i -> bytes,
                        BlockLimits.DEFAULT.sharedAmong(threads).blockChunks(),
                        i -> null)
                .stream()
                .map(Chunk::size)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            threads | records | bytes per record
            2       | 30000   | 100
            16      | 30000   | 100
            16      | 40      | 200000
            2       | 4       | 150000
            2       | 100     | 400
            """)
    void everyThreadGetsAShareOfAnyBlock(int threads, int records, int bytes) {
        List<Integer> sizes = chunkSizes(threads, records, bytes);

        assertThat(sizes.size()).isBetween(2 * threads, 3 * threads);
        assertThat(sizes.stream().mapToInt(size -> size).sum()).isEqualTo(records);
    }
}
