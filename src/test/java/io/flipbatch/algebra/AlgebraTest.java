package io.flipbatch.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.LinearTable;
import io.flipbatch.algebra.modular.Modulus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random vectors reach cases that boards seldom do, such as a row whose order is less than that of its vector. */
class AlgebraTest {
    private static final int LENGTH = 4;

    private static List<Integer> digits(Modulus modulus, long[] vector, int length) {
        return IntStream.range(0, length).mapToObj(i -> modulus.get(vector, i)).toList();
    }

    /** Each of the sums with each multiple of a vector below {@code order} added, digit by digit. */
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
            for (int column = 0; column < LENGTH; column++) {
                sums = plusMultiples(
                        sums, digits(modulus, Arrays.copyOf(form.row(column), 1), LENGTH), form.order(column), colours);
            }
            long[] any = modulus.vector(LENGTH, i -> random.nextInt(colours));
            boolean inSpan = span.contains(digits(modulus, any, LENGTH));

            assertThat(new HashSet<>(sums)).hasSameSizeAs(sums).isEqualTo(new HashSet<>(span));
            assertThat(form.reduce(any, 0, LENGTH) < 0).isEqualTo(inSpan);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 6, 8, 9})
    void theSearchFindsTheLightestOfAllSums(int colours) {
        Modulus modulus = Modulus.of(colours);
        Random random = new Random(colours);
        int length = 70;
        for (int round = 0; round < 40; round++) {
            long[] solution = modulus.vector(length, i -> random.nextInt(colours));
            List<List<Integer>> sums = List.of(digits(modulus, solution, length));
            List<QuietPattern> patterns = new ArrayList<>();
            for (int added = 0; added < 5; added++) {
                // Patterns of a few cells share some, and fall into groups.
                long[] presses = modulus.vector(length, i -> random.nextInt(9) == 0 ? random.nextInt(colours) : 0);
                int order = Math.min(colours, 2 + random.nextInt(2));
                patterns.add(new QuietPattern(modulus, presses, order));
                sums = plusMultiples(sums, digits(modulus, presses, length), order, colours);
            }
            solution = new IndependentGroupSearch(modulus, patterns).findMinimum(solution, Long.MAX_VALUE, share -> {});

            assertThat(sums).contains(digits(modulus, solution, length));
            assertThat(sums.stream()
                            .mapToInt(sum -> sum.stream().reduce(0, Integer::sum))
                            .min())
                    .hasValue(modulus.sum(solution));
        }
    }

    private static long[] image(Modulus modulus, List<int[]> images, long[] unknowns) {
        return modulus.vector(
                images.get(0).length,
                place -> IntStream.range(0, images.size())
                                .map(j -> images.get(j)[place] * modulus.get(unknowns, j))
                                .sum()
                        % modulus.value());
    }

    /** Equations are kept in caches, where a fault could hide, so these are made afresh and held to plain sums. */
    @ParameterizedTest
    @CsvSource({"2,1,1", "2,64,65", "2,128,127", "2,140,150", "3,17,19", "4,33,30", "6,20,22", "9,8,9"})
    void anEliminationCancelsEveryImageAndATableGivesWhatItsMapGives(int colours, int length, int unknowns) {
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
            long[] any = modulus.vector(unknowns, j -> random.nextInt(colours));
            long[] sum = image(modulus, images, any);
            assertThat(table.apply(any)).isEqualTo(sum);
            modulus.add(sum, image(modulus, images, elimination.cancel(sum)));
            assertThat(sum).containsOnly(0);
        }
        Kernel kernel = elimination.kernel();
        assertThat(kernel.nullity()).isGreaterThanOrEqualTo(unknowns - length);
        for (int i = 0; i < kernel.nullity(); i++) {
            assertThat(image(modulus, images, kernel.pattern(i))).containsOnly(0);
        }
    }
}
