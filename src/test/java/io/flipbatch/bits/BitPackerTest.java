package io.flipbatch.bits;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BitPackerTest {
    /** All symbols, the two that are packed, and the bits that are left to another packer. */
    static Stream<Arguments> packers() {
        return Stream.of(
                Arguments.of("01", '0', '1', 0),
                Arguments.of("WB", 'W', 'B', 0),
                Arguments.of("#O", '#', 'O', 0),
                Arguments.of("RGB", 'B', 'R', 'B' ^ 'G'),
                Arguments.of("RGB", 'B', 'G', 'B' ^ 'R'));
    }

    @ParameterizedTest
    @MethodSource("packers")
    void everyLengthIsPackedWhateverStandsRoundIt(String symbols, char zero, char one) {
        Random random = new Random(1);
        for (int count = 0; count <= 200; count++) {
            byte[] bytes = new byte[3 + count + ByteLanes.SLACK];
            random.nextBytes(bytes);
            for (int i = 0; i < count; i++) {
                bytes[3 + i] = (byte) (random.nextBoolean() ? one : zero);
            }

            Bits bits = new BitPacker(symbols, zero, one).pack(bytes, 3, count);

            assertThat(bits.length()).isEqualTo(count);
            assertThat(bits.ones().toArray())
                    .isEqualTo(IntStream.range(0, count)
                            .filter(i -> bytes[3 + i] == one)
                            .toArray());
        }
    }

    /** The check subtracts, so one stray byte could hide behind the borrow of its neighbour. */
    @ParameterizedTest
    @MethodSource("packers")
    void noPairOfBytesPassesUnlessBothAreSymbols(String symbols, char zero, char one, int ignored) {
        BitPacker packer = new BitPacker(symbols, zero, one);
        IntPredicate isSymbol = b -> ((b ^ zero) & ~ignored) == 0 || ((b ^ one) & ~ignored) == 0;
        for (int at : new int[] {0, 7, 62, 63, 70, 79, 83}) {
            byte[] bytes = String.valueOf(one).repeat(85 + ByteLanes.SLACK).getBytes(US_ASCII);
            IntPredicate passes = pair -> {
                bytes[at] = (byte) pair;
                bytes[at + 1] = (byte) (pair >>> 8);
                return packer.pack(bytes, 0, 85) != null;
            };

            assertThat(pairs(passes))
                    .as("at %d", at)
                    .isEqualTo(pairs(pair -> isSymbol.test(pair & 0xFF) && isSymbol.test(pair >>> 8)));
        }
    }

    private static int[] pairs(IntPredicate wanted) {
        return IntStream.range(0, 1 << 16).filter(wanted).toArray();
    }
}
