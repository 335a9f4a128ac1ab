package io.flipbatch.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the modular linear algebra against plain sums of digits. It uses random vectors, because they reach cases that
 * real boards seldom do. An example is the row (2, 1) modulo 4: doubling it clears its first digit, but not its second.
 */
class AlgebraTest {
    private static final int LENGTH = 4;

    private static List<Integer> digits(Modulus modulus, long[] vector, int length) {
        return IntStream.range(0, length).mapToObj(i -> modulus.get(vector, i)).toList();
    }

    /**
     * Returns every {@code sum + times * vector} modulo {@code colours}, for each of the sums and each {@code times}
     * below {@code order}.
     */
    private static List<List<Integer>> plusMultiples(
            List<List<Integer>> sums, List<Integer> vector, int order, int colours) {
        return sums.stream()
                .flatMap(sum -> IntStream.range(0, order)
                        .mapToObj(times -> IntStream.range(0, sum.size())
                                .mapToObj(i -> (sum.get(i) + times * vector.get(i)) % colours)
                                .toList()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
    void theHowellFormGivesEachVectorOfTheSpanOnce(int colours) {
        Modulus modulus = Modulus.of(colours);
        Random random = new Random(colours);
        for (int round = 0; round < 60; round++) {
            HowellForm form = new HowellForm(modulus, LENGTH);
            List<List<Integer>> span = List.of(Collections.nCopies(LENGTH, 0));
            List<List<Integer>> sums = span;
            for (int added = 0; added < 3; added++) {
                int factor = 1 + random.nextInt(3);
                long[] row = modulus.vector(LENGTH, i -> factor * random.nextInt(colours) % colours);
                span = plusMultiples(span, digits(modulus, row, LENGTH), colours, colours);
                form.add(row);
            }
            for (int column : form.pivotColumns()) {
                sums = plusMultiples(
                        sums, digits(modulus, form.reducedRow(column), LENGTH), form.order(column), colours);
            }
            long[] randomVector = modulus.vector(LENGTH, i -> random.nextInt(colours));
            boolean inSpan = span.contains(digits(modulus, randomVector, LENGTH));

            assertThat(new HashSet<>(sums)).hasSameSizeAs(sums).isEqualTo(new HashSet<>(span));
            assertThat(form.reduce(randomVector, 0, LENGTH) < 0).isEqualTo(inSpan);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 6, 8, 9})
    void theGroupSearchFindsTheFewestPressesAmongAllSumsOfPatterns(int colours) {
        Modulus modulus = Modulus.of(colours);
        Random random = new Random(colours);
        int length = 70;
        for (int round = 0; round < 40; round++) {
            long[] solution = modulus.vector(length, i -> random.nextInt(colours));
            List<List<Integer>> sums = List.of(digits(modulus, solution, length));
            List<long[]> patterns = new ArrayList<>();
            int[] orders = new int[5];
            for (int added = 0; added < orders.length; added++) {
                // Each pattern presses only a few switches, so some patterns overlap and others form separate groups.
                long[] presses = modulus.vector(length, i -> random.nextInt(9) == 0 ? random.nextInt(colours) : 0);
                orders[added] = Math.min(colours, 2 + random.nextInt(2));
                patterns.add(presses);
                sums = plusMultiples(sums, digits(modulus, presses, length), orders[added], colours);
            }
            Kernel kernel = new Kernel(modulus, length, orders, patterns::get);
            solution = new IndependentGroupSearch(kernel).findMinimum(solution, Long.MAX_VALUE, share -> {});

            assertThat(sums).contains(digits(modulus, solution, length));
            assertThat(sums.stream()
                            .mapToInt(sum -> sum.stream().reduce(0, Integer::sum))
                            .min())
                    .hasValue(modulus.sum(solution));
        }
    }

    /** Multiplies the matrix whose columns are {@code images} by a vector, with plain integer arithmetic. */
    private static long[] image(Modulus modulus, List<int[]> images, long[] unknowns) {
        return modulus.vector(
                images.get(0).length,
                place -> IntStream.range(0, images.size())
                                .map(j -> images.get(j)[place] * modulus.get(unknowns, j))
                                .sum()
                        % modulus.value());
    }

    /**
     * Builds each elimination and table directly, because a fault could hide behind equations that another test has
     * cached.
     */
    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
            shows,                          colours, equations, unknowns
            the smallest matrix,            2,       1,         1
            one unknown more than a word,   2,       64,        65
            fewer unknowns than equations,  2,       128,       127
            three words,                    2,       140,       150
            an odd prime,                   3,       17,        19
            a power of two,                 4,       33,        30
            a product of two primes,        6,       20,        22
            digits of eight bits,           9,       8,         9
            """)
    void eliminationAndLookUpTableAgreeWithMatrixMultiplication(String shows, int colours, int length, int unknowns) {
        Modulus modulus = Modulus.of(colours);
        Random random = new Random(length);
        List<int[]> images = Stream.generate(
                        () -> random.ints(length, 0, colours).toArray())
                .limit(unknowns)
                .toList();
        Elimination elimination =
                new Elimination(modulus, length, unknowns, j -> modulus.vector(length, place -> images.get(j)[place]));
        LinearTable table = new LinearTable(modulus, unknowns, vector -> image(modulus, images, vector));

        for (int round = 0; round < 20; round++) {
            long[] randomVector = modulus.vector(unknowns, j -> random.nextInt(colours));
            long[] sum = image(modulus, images, randomVector);
            assertThat(table.apply(randomVector)).isEqualTo(sum);
            modulus.add(sum, image(modulus, images, elimination.solve(sum)));
            assertThat(sum).containsOnly(0);
        }
        Kernel kernel = elimination.kernel();
        assertThat(kernel.nullity()).isGreaterThanOrEqualTo(unknowns - length);
        for (int i = 0; i < kernel.nullity(); i++) {
            assertThat(image(modulus, images, kernel.pattern(i))).containsOnly(0);
        }
    }
}
