package io.flipbatch.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.modular.Modulus;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the {@link InformationSetSearch} against the {@link IndependentGroupSearch}, which tries every solution. */
class InformationSetSearchTest {
    private static Kernel randomKernel(Modulus modulus, int switches, int nullity, Random random) {
        int lamps = switches - nullity;
        // A sparse matrix gives switches that no quiet pattern presses, and information sets that must share switches.
        // Multiplying a lamp's row by 2 or 3 gives leading digits above 1 when the number of colours is composite.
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
    void findsTheMinimumOrGivesCorrectBoundsWhenItRunsOutOfSteps(int colours) {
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
                assertBoundsContainMinimum(kernel, goals, 1e12);
                assertBoundsContainMinimum(kernel, goals, random.nextInt(3000));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(150);
    }

    private static void assertBoundsContainMinimum(Kernel kernel, List<long[]> goals, double effort) {
        Modulus modulus = kernel.modulus();
        int minimum = goals.stream()
                .mapToInt(goal ->
                        modulus.sum(new IndependentGroupSearch(kernel).findMinimum(goal, Long.MAX_VALUE, share -> {})))
                .min()
                .orElseThrow();
        // A sparse solution is often the minimum already, so the search starts from another solution of the same board.
        List<long[]> otherSolutions = goals.stream()
                .map(goal -> kernel.all(goal)
                        .skip((long) kernel.approximateCount() / 7 * 5 % 500)
                        .findFirst()
                        .orElse(goal))
                .toList();
        BestSolution best = new BestSolution(modulus, otherSolutions.get(0));
        SearchBudget budget = new SearchBudget(effort, effort);
        int lowerBound = new InformationSetSearch(kernel, otherSolutions, 0, best, budget).run();
        assertThat(minimum).isBetween(lowerBound, best.count());
        assertThat(lowerBound == best.count() || effort < 1e12).isTrue();
    }
}
