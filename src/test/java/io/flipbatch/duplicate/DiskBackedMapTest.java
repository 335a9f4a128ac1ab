package io.flipbatch.duplicate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Tests {@link DiskBackedMap} against a {@link HashMap}, and with keys whose hashes collide. */
class DiskBackedMapTest {
    @Test
    void agreesWithAHashMapAndKeepsItsEntriesWhenFull() throws IOException {
        Random random = new Random(7);
        Map<String, String> model = new HashMap<>();
        try (DiskBackedMap map = new DiskBackedMap(5000)) {
            for (int i = 0; i < 40_000; i++) {
                String key = "k".repeat(random.nextInt(3) * 90) + random.nextInt(2000);
                String value = "v".repeat(random.nextInt(130));
                String expected = model.size() < 5000 ? model.putIfAbsent(key, value) : model.get(key);

                assertThat(map.putIfAbsent(key.getBytes(UTF_8), value.getBytes(UTF_8))
                                .map(found -> UTF_8.decode(found).toString()))
                        .isEqualTo(Optional.ofNullable(expected));
            }
            assertThat(map.isFull()).isTrue();
        }
    }

    @Test
    void keysWhoseHashesCollideAreToldApart() throws IOException {
        try (DiskBackedMap map = new DiskBackedMap(10, key -> -1)) {
            for (String key : List.of("ab", "ba", "a", "abc", "")) {
                assertThat(map.putIfAbsent(key.getBytes(UTF_8), new byte[] {(byte) key.length()}))
                        .isEmpty();
            }

            assertThat(map.putIfAbsent("abc".getBytes(UTF_8), new byte[0])).contains(ByteBuffer.wrap(new byte[] {3}));
        }
    }
}
