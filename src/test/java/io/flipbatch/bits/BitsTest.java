package io.flipbatch.bits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitsTest {
    /** Boards with equal holes share a factored system, so rows that are wrongly equal would give wrong answers. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 64, 65, 130})
    void rowsCompareAsBitSetsDo(int length) {
        Random random = new Random(length);
        for (int round = 0; round < 500; round++) {
            BitSet one = new BitSet();
            BitSet other = new BitSet();
            random.ints(random.nextInt(3), 0, length).forEach(one::set);
            random.ints(random.nextInt(3), 0, length).forEach(other::set);
            Bits row = Bits.of(length, one::get);

            assertThat(row.equals(Bits.of(length, other::get))).isEqualTo(one.equals(other));
            assertThat(row.intersects(Bits.of(length, other::get))).isEqualTo(one.intersects(other));
            assertThat(row).hasSameHashCodeAs(Bits.of(length, one::get)).isNotEqualTo(Bits.of(length + 1, one::get));
        }
    }
}
