package io.flipbatch.bits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the comparisons of {@link Bits} against {@link BitSet}. */
class BitsTest {
    /**
     * The holes of a board are part of a cache key. If two different rows were equal, a board would be solved with the
     * equations of another board.
     */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 64, 65, 130})
    void rowsCompareAsBitSetsDo(int length) {
        Random random = new Random(length);
        for (int round = 0; round < 500; round++) {
            BitSet first = new BitSet();
            BitSet second = new BitSet();
            random.ints(random.nextInt(3), 0, length).forEach(first::set);
            random.ints(random.nextInt(3), 0, length).forEach(second::set);
            Bits row = Bits.of(length, first::get);

            assertThat(row.equals(Bits.of(length, second::get))).isEqualTo(first.equals(second));
            assertThat(row.intersects(Bits.of(length, second::get))).isEqualTo(first.intersects(second));
            assertThat(row)
                    .hasSameHashCodeAs(Bits.of(length, first::get))
                    .isNotEqualTo(Bits.of(length + 1, first::get));
        }
    }
}
