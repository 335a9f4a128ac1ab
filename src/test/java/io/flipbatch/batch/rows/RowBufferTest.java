package io.flipbatch.batch.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.text.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Tests the fast ways of writing numbers and of spotting plain text against simple, slow equivalents. */
class RowBufferTest {
    @Test
    void numbersAreWrittenAsJavaWritesThem() throws IOException {
        long[] numbers = LongStream.concat(
                        LongStream.range(-2, 20_000),
                        new Random(1).longs(50_000).map(any -> any >>> 30 >>> (any & 15)))
                .toArray();
        RowBuffer buffer = new RowBuffer(0);
        Arrays.stream(numbers).forEach(number -> buffer.put(number, ' '));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        buffer.writeTo(text);

        assertThat(text.toString(UTF_8))
                .isEqualTo(
                        Arrays.stream(numbers).mapToObj(number -> number + " ").collect(joining()));
    }

    @Test
    void aTextIsPlainOnlyIfNoByteCouldNeedQuotingOrEscaping() {
        for (int length = 1; length <= 20; length++) {
            for (int at = 0; at < length; at++) {
                for (int b = 0; b < 256; b++) {
                    byte[] bytes = ("a".repeat(length) + ",").getBytes(UTF_8);
                    bytes[at] = (byte) b;
                    boolean plain = b >= '-' && b < 0x80 && b != ';' && (at > 0 || "=-@".indexOf(b) < 0);

                    assertThat(Csv.isPlain(Span.of(bytes).slice(0, length))).isEqualTo(plain);
                }
            }
        }
    }
}
