package io.flipbatch.puzzle.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.rules.Rules;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParitySearchTest {
    /** Each step up doubles the time. {@code -Dnullity=30} takes a few minutes. */
    private static final int MOST_NULLITY = Integer.getInteger("nullity", 18);

    @Test
    void agreesWithFullEnumerationOnEveryShapeUpTo64By64() {
        List<Size.Grid> shapes = IntStream.range(0, 64 * 64)
                .mapToObj(i -> new Size.Grid(1 + i / 64, 1 + i % 64))
                .filter(size -> LightsOut.nullity(size) > 0 && LightsOut.nullity(size) <= MOST_NULLITY)
                .toList();

        assertThat(shapes).hasSizeGreaterThan(1000);
        shapes.parallelStream().forEach(ParitySearchTest::check);
    }

    private static void check(Size.Grid size) {
        Shape shape = new Shape(size);
        List<Grid> quiet = IntStream.range(0, shape.nullity())
                .mapToObj(shape::quietPattern)
                .toList();
        Search search = new ParitySearch(
                size,
                quiet.stream()
                        .map(pattern -> Bits.wrap(pattern.cells().toWords(), size.columns()))
                        .toList());
        Random random = new Random(size.cells());
        for (double density : shape.nullity() > 12 ? new double[] {0.5} : new double[] {0.05, 0.5, 0.9}) {
            BitsBuilder taps = new BitsBuilder(size.cells());
            random.doubles(size.cells()).forEach(chance -> taps.append(chance < density ? 1 : 0, 1));
            Grid solution = new Grid(size, taps.build());
            Grid lightest = search.lightest(solution, Long.MAX_VALUE);

            assertThat(lightest.cells().count()).as("%s", size).isEqualTo(fewestOfAll(solution, quiet));
            assertThat(played(lightest)).isEqualTo(played(solution));
        }
    }

    private static int fewestOfAll(Grid solution, List<Grid> quiet) {
        long[] taps = solution.cells().toWords();
        long[][] patterns =
                quiet.stream().map(pattern -> pattern.cells().toWords()).toArray(long[][]::new);
        int fewest = solution.cells().count();
        for (long step = 1; step < 1L << patterns.length; step++) {
            long[] pattern = patterns[Long.numberOfTrailingZeros(step)];
            int count = 0;
            for (int w = 0; w < taps.length; w++) {
                taps[w] ^= pattern[w];
                count += Long.bitCount(taps[w]);
            }
            fewest = Math.min(fewest, count);
        }
        return fewest;
    }

    private static String played(Grid taps) {
        Board board = new Board(taps.size(), LightsOut.SYMBOLS, i -> 0);
        taps.cells()
                .ones()
                .forEach(cell -> Tap.at(Rules.CLASSIC, cell, taps.size()).playOn(board));
        return board.toString();
    }
}
