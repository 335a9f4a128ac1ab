package io.flipbatch.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Stops the {@link InformationSetSearch} at many step limits, and tests its lower bound against brute force. A bound
 * that is too high would turn a solution that is not the shortest into a "proven" answer key.
 *
 * <p>The boards have few switches, so that later information sets must borrow switches from earlier sets. The number
 * of colours is composite, so that a visit can cost more than was estimated and be cut short.
 */
class InformationSetBoundTest {
    private static final int BOARDS = 400;

    /** This limit is enough to finish the search on every board of this test. */
    private static final int ENOUGH_STEPS = 1_000_000;

    @ParameterizedTest(name = "{0} colours")
    @ValueSource(ints = {4, 6, 8, 9})
    void theLowerBoundNeverExceedsTheMinimumWhereverTheSearchStops(int colours) {
        Modulus modulus = Modulus.of(colours);
        Random random = new Random(colours);
        int stoppedEarly = 0;
        for (int board = 0; board < BOARDS; board++) {
            Kernel kernel = randomKernel(modulus, random);
            long[] solution = modulus.vector(kernel.switches(), number -> random.nextInt(colours));
            int minimum = bruteForceMinimum(kernel, modulus.digits(solution, kernel.switches()), 0);

            boolean isProven = false;
            for (int limit = 0; !isProven && limit < ENOUGH_STEPS; limit += 1 + limit / 16) {
                BestSolution best = new BestSolution(modulus, solution);
                SearchBudget budget = new SearchBudget(limit, limit);
                int lowerBound = new InformationSetSearch(kernel, List.of(solution), 0, best, budget).run();
                assertThat(minimum).as("board %d, %d steps", board, limit).isBetween(lowerBound, best.count());
                isProven = lowerBound == best.count();
                stoppedEarly += isProven ? 0 : 1;
            }
            assertThat(isProven).as("board %d is proven in the end", board).isTrue();
        }
        assertThat(stoppedEarly).isGreaterThan(10 * BOARDS);
    }

    /** Returns the kernel of a random matrix with one to three more switches than lamps, and at most four patterns. */
    private static Kernel randomKernel(Modulus modulus, Random random) {
        while (true) {
            int lamps = 1 + random.nextInt(4);
            int switches = lamps + 1 + random.nextInt(3);
            Kernel kernel = new Elimination(
                            modulus,
                            lamps,
                            switches,
                            number -> modulus.vector(lamps, lamp -> random.nextInt(modulus.value())))
                    .kernel();
            if (kernel.nullity() <= 4) {
                return kernel;
            }
        }
    }

    /** Returns the fewest presses after adding any multiples of the quiet patterns from {@code firstPattern} on. */
    private static int bruteForceMinimum(Kernel kernel, int[] presses, int firstPattern) {
        if (firstPattern == kernel.nullity()) {
            return Arrays.stream(presses).sum();
        }
        int colours = kernel.modulus().value();
        int[] pattern = kernel.modulus().digits(kernel.pattern(firstPattern), presses.length);
        int minimum = Integer.MAX_VALUE;
        for (int times = 0; times < colours; times++) {
            int[] sum = new int[presses.length];
            for (int i = 0; i < sum.length; i++) {
                sum[i] = (presses[i] + times * pattern[i]) % colours;
            }
            minimum = Math.min(minimum, bruteForceMinimum(kernel, sum, firstPattern + 1));
        }
        return minimum;
    }
}
