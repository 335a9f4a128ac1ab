package io.flipbatch.batch.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RowBufferTest {
    @Test
    void numbersAreWrittenAsJavaWritesThem() throws IOException {
        long[] numbers = LongStream.concat(
                        LongStream.range(-2, 20_000),
                        new Random(1).longs(50_000).map(any -> any >>> 30 >>> (any & 15)))
                .toArray();
        RowBuffer buffer = new RowBuffer(0);
        Arrays.stream(numbers).forEach(number -> buffer.put(number).put(' '));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        buffer.writeTo(text);

        assertThat(text.toString(UTF_8))
                .isEqualTo(
                        Arrays.stream(numbers).mapToObj(number -> number + " ").collect(joining()));
    }
}
