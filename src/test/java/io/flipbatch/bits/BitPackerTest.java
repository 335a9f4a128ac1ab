package io.flipbatch.bits;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that {@link BitPacker} packs text of any length correctly, and that it rejects every invalid byte. */
class BitPackerTest {
    /**
     * Returns the alphabet, the symbols for 0 and for 1, and the bits that this packer leaves for another packer to
     * check.
     */
    static Stream<Arguments> packers() {
        return Stream.of(
                argumentSet("bulb digits", "01", '0', '1', 0),
                argumentSet("Othello pieces", "WB", 'W', 'B', 0),
                argumentSet("Lights Out cells", "#O", '#', 'O', 0),
                argumentSet("red among three colours", "RGB", 'B', 'R', 'B' ^ 'G'),
                argumentSet("green among three colours", "RGB", 'B', 'G', 'B' ^ 'R'));
    }

    @ParameterizedTest
    @MethodSource("packers")
    void packsEveryLengthAndIgnoresTheSurroundingBytes(String symbols, char zeroSymbol, char oneSymbol) {
        Random random = new Random(1);
        for (int count = 0; count <= 200; count++) {
            byte[] bytes = new byte[3 + count + ByteLanes.PADDING];
            random.nextBytes(bytes);
            for (int i = 0; i < count; i++) {
                bytes[3 + i] = (byte) (random.nextBoolean() ? oneSymbol : zeroSymbol);
            }

            Bits bits = new BitPacker(symbols, zeroSymbol, oneSymbol).pack(bytes, 3, count);

            assertThat(bits.length()).isEqualTo(count);
            assertThat(bits.ones().toArray())
                    .isEqualTo(IntStream.range(0, count)
                            .filter(i -> bytes[3 + i] == oneSymbol)
                            .toArray());
        }
    }

    /** The packer validates by subtraction, so a borrow from one invalid byte could hide an invalid byte next to it. */
    @ParameterizedTest
    @MethodSource("packers")
    void noPairOfBytesPassesUnlessBothAreSymbols(String symbols, char zeroSymbol, char oneSymbol, int ignored) {
        BitPacker packer = new BitPacker(symbols, zeroSymbol, oneSymbol);
        IntPredicate isSymbol = b -> ((b ^ zeroSymbol) & ~ignored) == 0 || ((b ^ oneSymbol) & ~ignored) == 0;
        for (int at : new int[] {0, 7, 62, 63, 70, 79, 83}) {
            byte[] bytes =
                    String.valueOf(oneSymbol).repeat(85 + ByteLanes.PADDING).getBytes(US_ASCII);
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
