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
import org.junit.jupiter.api.Test;

class ParitySearchTest {
    /** Each step up doubles the time. {@code -Dnullity=30} takes a few minutes. */
    private static final int MOST_NULLITY = Integer.getInteger("nullity", 16);

    /** A size, and a basis of its quiet patterns, found by plain elimination on what a chase leaves. */
    private record Quiet(Size.Grid size, List<Bits> patterns) {
        static Quiet of(Size.Grid size) {
            List<Bits> leftovers = IntStream.range(0, size.columns())
                    .mapToObj(column -> Bits.wrap(new long[] {chase(size, 1L << column)[size.rows()]}, size.columns()))
                    .toList();
            Kernel tops = new Elimination(
                            Modulus.of(2),
                            size.columns(),
                            size.columns(),
                            top -> leftovers.get(top).toWords())
                    .kernel();
            return new Quiet(
                    size,
                    IntStream.range(0, tops.nullity())
                            .mapToObj(i -> pattern(size, Bits.wrap(tops.pattern(i), size.columns())))
                            .toList());
        }

        private static long[] chase(Size.Grid size, long top) {
            long[] rows = new long[size.rows() + 1];
            rows[0] = top;
            for (int row = 0; row < size.rows(); row++) {
                long above = row == 0 ? 0 : rows[row - 1];
                rows[row + 1] =
                        (above ^ rows[row] ^ (rows[row] << 1) ^ (rows[row] >>> 1)) & Bits.lowest(size.columns());
            }
            return rows;
        }

        static Bits pattern(Size.Grid size, Bits top) {
            long[] rows = chase(size, top.word(0));
            return Bits.of(size.cells(), cell -> ((rows[cell / size.columns()] >>> (cell % size.columns())) & 1) != 0);
        }

        ParitySearch search(boolean streamed, int listLength) {
            List<Bits> tops = patterns.stream()
                    .map(one -> Bits.wrap(one.toWords(), size.columns()))
                    .toList();
            return new ParitySearch(size, tops, streamed, listLength);
        }

        Bits lightest(ParitySearch search, Bits solution) {
            Bits top = search.findMinimum(solution, Long.MAX_VALUE, share -> {});
            assertThat(chase(size, top.word(0))[size.rows()])
                    .as("what the pattern leaves")
                    .isZero();
            return solution.xor(pattern(size, top));
        }

        int fewestOfAll(Bits solution) {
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

        /** Solutions that are random, sparse, dense, mirrored, and pressed on one quarter only. */
        List<Bits> solutions(Random random) {
            int columns = size.columns();
            double[] chance = random.doubles(size.cells()).toArray();
            return Stream.<IntPredicate>of(
                            cell -> chance[cell] < 0.5,
                            cell -> chance[cell] < 0.05,
                            cell -> chance[cell] < 0.95,
                            cell -> chance[
                                            cell
                                                    - cell % columns
                                                    + Math.min(cell % columns, columns - 1 - cell % columns)]
                                    < 0.5,
                            cell -> cell / columns % 2 == 0 && cell % columns % 2 == 0)
                    .map(pressed -> patterns.stream()
                            .filter(one -> random.nextBoolean())
                            .reduce(Bits.of(size.cells(), pressed), Bits::xor))
                    .toList();
        }
    }

    @Test
    void agreesWithFullEnumerationOnEveryShapeUpTo64By64() {
        List<Size.Grid> shapes = IntStream.range(0, 64 * 64)
                .mapToObj(i -> new Size.Grid(1 + i / 64, 1 + i % 64))
                .filter(size -> LightsOut.PUZZLE.solutionCount(size).doubleValue() > 1)
                .filter(size -> LightsOut.PUZZLE.solutionCount(size).doubleValue() <= Math.pow(2, MOST_NULLITY))
                .toList();

        assertThat(shapes).hasSizeGreaterThan(1000);
        shapes.parallelStream().map(Quiet::of).forEach(ParitySearchTest::check);
    }

    /** Lists of two choices never reach far enough, so further ones have to be made. */
    private static void check(Quiet quiet) {
        List<ParitySearch> searches = List.of(quiet.search(false, 512), quiet.search(false, 2), quiet.search(true, 8));
        for (Bits solution : quiet.solutions(new Random(quiet.size.cells()))) {
            int fewest = quiet.fewestOfAll(solution);
            for (ParitySearch search : searches) {
                assertThat(quiet.lightest(search, solution).count())
                        .as("%s", quiet.size)
                        .isEqualTo(fewest);
            }
        }
    }

    /** At nullity 40, a scan has many blocks and parts. */
    @Test
    void streamsAgreeWithTablesWhereEnumerationIsOutOfReach() {
        Quiet quiet = Quiet.of(new Size.Grid(61, 61));
        for (Bits solution : quiet.solutions(new Random(1))) {
            assertThat(quiet.lightest(quiet.search(true, 1024), solution).count())
                    .isEqualTo(
                            quiet.lightest(quiet.search(false, 512), solution).count());
        }
    }
}
