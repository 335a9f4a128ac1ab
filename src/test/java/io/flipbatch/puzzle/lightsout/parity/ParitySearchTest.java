package io.flipbatch.puzzle.lightsout.parity;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.Elimination;
import io.flipbatch.algebra.Kernel;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Tests the {@link ParitySearch} against an enumeration of all solutions, and its two ways of counting presses against
 * each other.
 */
@Tag("slow")
class ParitySearchTest {
    /**
     * The highest nullity that is tested by enumeration. Each increase by 1 doubles the time, and {@code -Dnullity=30}
     * takes a few minutes.
     */
    private static final int MAX_NULLITY = Integer.getInteger("nullity", 16);

    /**
     * A board size with a basis of its quiet patterns (sets of presses that change no light), computed without the
     * solver's own light chasing.
     */
    private record QuietPatterns(Size.Grid size, List<Bits> patterns) {
        static QuietPatterns of(Size.Grid size) {
            List<Bits> leftovers = IntStream.range(0, size.columns())
                    .mapToObj(column -> Bits.wrap(new long[] {chase(size, 1L << column)[size.rows()]}, size.columns()))
                    .toList();
            Kernel tops = new Elimination(
                            Modulus.of(2),
                            size.columns(),
                            size.columns(),
                            top -> leftovers.get(top).toWords())
                    .kernel();
            return new QuietPatterns(
                    size,
                    IntStream.range(0, tops.nullity())
                            .mapToObj(i -> pattern(size, Bits.wrap(tops.pattern(i), size.columns())))
                            .toList());
        }

        /**
         * Returns the presses in each row when a dark board is chased from this top row. An extra last row holds the
         * lights that remain on.
         */
        private static long[] chase(Size.Grid size, long top) {
            long[] rows = new long[size.rows() + 1];
            rows[0] = top;
            for (int row = 0; row < size.rows(); row++) {
                long above = row == 0 ? 0 : rows[row - 1];
                rows[row + 1] =
                        (above ^ rows[row] ^ (rows[row] << 1) ^ (rows[row] >>> 1)) & Bits.lowMask(size.columns());
            }
            return rows;
        }

        static Bits pattern(Size.Grid size, Bits top) {
            long[] rows = chase(size, top.word(0));
            return Bits.of(size.cells(), cell -> ((rows[cell / size.columns()] >>> (cell % size.columns())) & 1) != 0);
        }

        ParitySearch search(boolean streamed, int listLength) {
            List<Bits> tops = patterns.stream()
                    .map(pattern -> Bits.wrap(pattern.toWords(), size.columns()))
                    .toList();
            return new ParitySearch(size, tops, streamed, listLength);
        }

        Bits minimumBy(ParitySearch search, Bits solution) {
            Bits top = search.findMinimum(solution, Long.MAX_VALUE, share -> {});
            assertThat(chase(size, top.word(0))[size.rows()])
                    .as("what the pattern leaves")
                    .isZero();
            return solution.xor(pattern(size, top));
        }

        int minimumByEnumeration(Bits solution) {
            long[] presses = solution.toWords();
            long[][] all = patterns.stream().map(Bits::toWords).toArray(long[][]::new);
            int fewest = solution.count();
            for (long step = 1; step < 1L << all.length; step++) {
                long[] pattern = all[Long.numberOfTrailingZeros(step)];
                int count = 0;
                for (int w = 0; w < presses.length; w++) {
                    presses[w] ^= pattern[w];
                    count += Long.bitCount(presses[w]);
                }
                fewest = Math.min(fewest, count);
            }
            return fewest;
        }

        private int mirroredToLeftHalf(int cell) {
            int column = cell % size.columns();
            return cell - column + Math.min(column, size.columns() - 1 - column);
        }

        /**
         * Returns five solutions: random, sparse, dense, mirror-symmetric, and pressed only where both row and column
         * are even. A random quiet pattern is added to each, so that the search has to find the way back.
         */
        List<Bits> solutions(Random random) {
            int columns = size.columns();
            double[] chance = random.doubles(size.cells()).toArray();
            return Stream.<IntPredicate>of(
                            cell -> chance[cell] < 0.5,
                            cell -> chance[cell] < 0.05,
                            cell -> chance[cell] < 0.95,
                            cell -> chance[mirroredToLeftHalf(cell)] < 0.5,
                            cell -> cell / columns % 2 == 0 && cell % columns % 2 == 0)
                    .map(pressed -> patterns.stream()
                            .filter(pattern -> random.nextBoolean())
                            .reduce(Bits.of(size.cells(), pressed), Bits::xor))
                    .toList();
        }
    }

    @Test
    void agreesWithFullEnumerationOnEveryShapeUpTo64By64() {
        List<Size.Grid> shapes = IntStream.range(0, 64 * 64)
                .mapToObj(i -> new Size.Grid(1 + i / 64, 1 + i % 64))
                .filter(size -> LightsOut.PUZZLE.solutionCount(size).doubleValue() > 1)
                .filter(size -> LightsOut.PUZZLE.solutionCount(size).doubleValue() <= Math.pow(2, MAX_NULLITY))
                .toList();

        assertThat(shapes).hasSizeGreaterThan(1000);
        shapes.parallelStream().map(QuietPatterns::of).forEach(ParitySearchTest::assertSearchesFindMinimum);
    }

    /**
     * Compares three searches with enumeration. A shortlist of only two entries is too short, which forces the search
     * to make further lists.
     */
    private static void assertSearchesFindMinimum(QuietPatterns quiet) {
        List<ParitySearch> searches = List.of(quiet.search(false, 512), quiet.search(false, 2), quiet.search(true, 8));
        for (Bits solution : quiet.solutions(new Random(quiet.size.cells()))) {
            int fewest = quiet.minimumByEnumeration(solution);
            for (ParitySearch search : searches) {
                assertThat(quiet.minimumBy(search, solution).count())
                        .as("%s", quiet.size)
                        .isEqualTo(fewest);
            }
        }
    }

    /** A 61×61 board has nullity 40, which is high enough for a scan to have many blocks and parts. */
    @Test
    void streamedCountsAgreeWithTablesOnABoardTooLargeToEnumerate() {
        QuietPatterns quiet = QuietPatterns.of(new Size.Grid(61, 61));
        for (Bits solution : quiet.solutions(new Random(1))) {
            assertThat(quiet.minimumBy(quiet.search(true, 1024), solution).count())
                    .isEqualTo(
                            quiet.minimumBy(quiet.search(false, 512), solution).count());
        }
    }
}
