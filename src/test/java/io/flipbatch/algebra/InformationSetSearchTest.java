package io.flipbatch.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.modular.Modulus;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the search by information sets to the search by groups, which covers every sum of quiet patterns. */
class InformationSetSearchTest {
    private static Kernel randomKernel(Modulus modulus, int switches, int nullity, Random random) {
        int lamps = switches - nullity;
        // Sparse wirings have switches that no pattern presses, and sets that must borrow. Multiples make tied pivots.
        int rarity = 1 + random.nextInt(6);
        int[] factors = random.ints(lamps, 0, 8)
                .map(chance -> chance < 6 || lamps > 8 ? 1 : chance - 4)
                .toArray();
        return new Elimination(
                        modulus,
                        lamps,
                        switches,
                        number -> modulus.vector(
                                lamps,
                                lamp -> random.nextInt(rarity) == 0
                                        ? factors[lamp] * random.nextInt(modulus.value()) % modulus.value()
                                        : 0))
                .kernel();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
    void itFindsTheSameMinimumAndItsBoundsHoldWhereItGivesUp(int colours) {
        Modulus modulus = Modulus.of(colours);
        Random random = new Random(colours);
        int compared = 0;
        for (int round = 0; round < 300; round++) {
            int nullity = 1 + random.nextInt((int) (Math.log(3000) / Math.log(colours)));
            int switches = nullity + 1 + random.nextInt(round % 2 == 0 ? 8 : 70);
            Kernel kernel = randomKernel(modulus, switches, nullity, random);
            int rarity = 1 + random.nextInt(4);
            List<long[]> goals = Stream.generate(() -> modulus.vector(
                            switches, number -> random.nextInt(rarity) == 0 ? random.nextInt(colours) : 0))
                    .limit(1 + round % 3)
                    .toList();
            if (kernel.approximateCount() <= 30_000) {
                check(kernel, goals, 1e12);
                check(kernel, goals, random.nextInt(3000));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(150);
    }

    private static void check(Kernel kernel, List<long[]> goals, double effort) {
        Modulus modulus = kernel.modulus();
        int minimum = goals.stream()
                .mapToInt(goal -> modulus.sum(kernel.search().findMinimum(goal, Long.MAX_VALUE, share -> {})))
                .min()
                .orElseThrow();
        // A sparse solution is light already, so the search starts from another.
        List<long[]> hidden = goals.stream()
                .map(goal -> kernel.all(goal)
                        .skip((long) kernel.approximateCount() / 7 * 5 % 500)
                        .findFirst()
                        .orElse(goal))
                .toList();
        BestSolution best = new BestSolution(modulus, hidden.get(0));
        InformationSetSearch search = new InformationSetSearch(kernel, hidden, 0, best);

        search.run(effort, effort);

        assertThat(minimum).isBetween(search.lowerBound(), best.count());
        assertThat(search.lowerBound() == best.count() || effort < 1e12).isTrue();
    }
}
