package io.flipbatch.puzzle.lightsout.parity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that a {@link Shortlist} collects exactly the smallest keys, and that scanning its chunks visits them all. */
class ShortlistTest {
    /** The test offers only keys whose presses are below the collector's limit, as a real scan does. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 256, 300, 700})
    void aListHoldsTheSmallestKeysAndItsChunksVisitThemAll(int length) {
        Random random = new Random(length);
        long[] keys = IntStream.range(0, 5000)
                .mapToLong(id -> PartialSolutions.pack(random.nextInt(21), 5000 - id))
                .toArray();
        Shortlist.Collector first = new Shortlist.Collector(Long.MIN_VALUE, length);
        Arrays.stream(keys)
                .filter(key -> PartialSolutions.pressesOf(key) < first.limit())
                .forEach(first::visit);
        Shortlist list = first.finish();
        Shortlist.Collector visited = new Shortlist.Collector(Long.MIN_VALUE, keys.length);
        IntStream.range(0, list.chunks()).forEach(chunk -> list.scan(chunk, visited));
        Shortlist again = visited.finish();

        assertThat(list.isTruncated()).isTrue();
        assertThat(IntStream.range(0, again.countWithFewerPresses(21))
                        .mapToLong(again::get)
                        .toArray())
                .isEqualTo(Arrays.stream(keys).sorted().limit(length).toArray());
    }
}
