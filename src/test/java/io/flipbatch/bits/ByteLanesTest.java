package io.flipbatch.bits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the searches of {@link ByteLanes} against a simple loop, with one special byte at each position in and around a
 * text.
 */
class ByteLanesTest {
    private static final int FROM = 3;

    private static int firstMatch(byte[] bytes, int to, IntPredicate wanted) {
        return IntStream.range(FROM, to)
                .filter(at -> wanted.test(bytes[at]))
                .findFirst()
                .orElse(to);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 8, 9, 15, 16, 17, 24, 25, 256, 257, 320, 321, 600})
    void aSingleSpecialByteIsFoundAtEveryPosition(int length) {
        int to = FROM + length;
        byte[] plain = new byte[to + ByteLanes.PADDING];
        Random random = new Random(length);
        for (int at = 0; at < plain.length; at++) {
            plain[at] = (byte) ('0' + random.nextInt(2));
        }
        for (int at = 0; at < plain.length; at++) {
            for (int special : new int[] {'/', '\n', 0, 0x7F, 0x80, 0xAF, 0xFF}) {
                byte[] bytes = Arrays.copyOf(plain, plain.length);
                bytes[at] = (byte) special;

                assertThat(ByteLanes.isAscii(bytes, FROM, to)).isEqualTo(firstMatch(bytes, to, b -> b < 0) == to);
                assertThat(ByteLanes.indexOf(bytes, FROM, to, '/')).isEqualTo(firstMatch(bytes, to, b -> b == '/'));
                assertThat(ByteLanes.indexOfNear(bytes, FROM, to, '/')).isEqualTo(firstMatch(bytes, to, b -> b == '/'));
                assertThat(ByteLanes.indexBelow(bytes, FROM, to, '/'))
                        .isEqualTo(firstMatch(bytes, to, b -> b >= 0 && b < '/'));
            }
        }
    }
}
