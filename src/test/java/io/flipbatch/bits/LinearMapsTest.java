package io.flipbatch.bits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the linear algebra to plain sums. The solvers keep its results in caches, where a fault could hide. */
class LinearMapsTest {
    private static Bits random(int length, Random random) {
        return Bits.of(length, i -> random.nextBoolean());
    }

    private static Bits sum(List<Bits> images, Bits chosen) {
        return chosen.ones().mapToObj(images::get).reduce(Bits.zeros(images.size()), Bits::xor);
    }

    /** Images of which just {@code rank} are independent: unit vectors and zeros, mixed by steps that can be undone. */
    private static List<Bits> images(int size, int rank, Random random) {
        List<Bits> images = new ArrayList<>();
        IntStream.range(0, size).forEach(j -> images.add(Bits.of(size, i -> j < rank && (i == j || i >= rank))));
        for (int step = 0; size > 1 && step < 10 * size; step++) {
            int to = random.nextInt(size);
            images.set(to, images.get(to).xor(images.get((to + 1 + random.nextInt(size - 1)) % size)));
        }
        return images;
    }

    @ParameterizedTest
    @CsvSource({"1,0", "1,1", "7,4", "64,64", "65,60", "128,127", "150,140"})
    void aSystemFindsPreimagesAndTheWholeKernel(int size, int rank) {
        Random random = new Random(size);
        List<Bits> images = images(size, rank, random);
        LinearSystem system = new LinearSystem(images);
        Set<Bits> kernel = new HashSet<>(Set.of(Bits.zeros(size)));
        for (Bits vector : system.kernel()) {
            kernel.addAll(kernel.stream().map(vector::xor).toList());
        }

        assertThat(kernel)
                .hasSize(1 << (size - rank))
                .allMatch(vector -> sum(images, vector).isZero());
        assertThat(system.kernel()).hasSize(size - rank);
        for (int round = 0; round < 20; round++) {
            Bits image = sum(images, random(size, random));
            assertThat(sum(images, system.preimage(image))).isEqualTo(image);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 64, 65, 127, 128})
    void aTableGivesWhatItsMapGives(int size) {
        Random random = new Random(size);
        List<Bits> images =
                Stream.generate(() -> random(size, random)).limit(size).toList();
        SmallLinearMap table = new SmallLinearMap(size, row -> sum(images, row));
        for (int round = 0; round < 20; round++) {
            Bits row = random(size, random);
            assertThat(table.apply(row)).isEqualTo(sum(images, row));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 63, 64})
    void aBasisSpellsEachVectorThatWasAdded(int rank) {
        List<Bits> added = images(Long.SIZE, rank, new Random(rank));
        XorBasis basis = new XorBasis();
        added.forEach(vector -> basis.add(vector.word(0)));
        long[] vectors = basis.vectors();

        assertThat(vectors).hasSize(rank);
        for (Bits vector : added) {
            BitSet chosen = BitSet.valueOf(new long[] {basis.coordinates(vector.word(0))});
            assertThat(chosen.stream().mapToLong(i -> vectors[i]).reduce(0, (one, other) -> one ^ other))
                    .isEqualTo(vector.word(0));
        }
    }
}
