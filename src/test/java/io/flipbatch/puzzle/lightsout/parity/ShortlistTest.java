package io.flipbatch.puzzle.lightsout.parity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that a {@link Shortlist} collects exactly the smallest keys, and that scanning its parts visits them all. */
class ShortlistTest {
    /** The test offers only keys whose weight is below the collector's limit, as a real scan does. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 256, 300, 700})
    void aListHoldsTheSmallestKeysAndItsPartsVisitThemAll(int length) {
        Random random = new Random(length);
        long[] keys = IntStream.range(0, 5000)
                .mapToLong(choice -> QuarterChoices.key(random.nextInt(21) - 10, 5000 - choice))
                .toArray();
        Shortlist.Collector first = new Shortlist.Collector(Long.MIN_VALUE, length);
        Arrays.stream(keys)
                .filter(key -> QuarterChoices.weight(key) < first.limit())
                .forEach(first::visit);
        Shortlist list = first.finish();
        Shortlist.Collector visited = new Shortlist.Collector(Long.MIN_VALUE, keys.length);
        IntStream.range(0, list.parts()).forEach(part -> list.scan(part, visited));
        Shortlist again = visited.finish();

        assertThat(list.isTruncated()).isTrue();
        assertThat(IntStream.range(0, again.size()).mapToLong(again::key).toArray())
                .isEqualTo(Arrays.stream(keys).sorted().limit(length).toArray());
    }
}
