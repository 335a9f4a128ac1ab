package io.flipbatch.batch.stats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.flipbatch.Flipbatch;
import io.flipbatch.batch.Solved;
import io.flipbatch.batch.folder.Summary;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.LightsOut;
import io.flipbatch.puzzle.row.Bulbs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Tests that statistics stay small, do not depend on the order of the records, and survive being stored as JSON. */
class TallyTest {
    private static SizeTally sizes(List<Integer> lengths) {
        SizeTally sizes = new SizeTally();
        lengths.forEach(n -> sizes.add(Bulbs.PUZZLE, new Size.Row(n), n % 7 == 0));
        return sizes;
    }

    @Test
    void countsBySizeStayBoundedAndDoNotDependOnOrder() {
        List<Integer> lengths =
                new ArrayList<>(IntStream.rangeClosed(1, 50_000).boxed().toList());
        List<SizeGroup> inOrder = sizes(lengths).groups();
        Collections.shuffle(lengths, new Random(1));
        SizeTally merged = sizes(lengths.subList(0, 100));
        sizes(lengths.subList(100, lengths.size())).groups().forEach(merged::add);

        assertThat(merged.groups()).isEqualTo(inOrder).hasSizeLessThanOrEqualTo(SizeTally.MOST_GROUPS);
        assertThat(inOrder.stream().mapToLong(SizeGroup::records).sum()).isEqualTo(50_000);
        assertThat(inOrder.get(4)).isEqualTo(SizeGroup.of(new Size.Row(5), new Size.Row(5), 1, 0, 0.5));
    }

    @Test
    void theRandomRateIsTheSameToItsLastDigitInAnyOrder() {
        List<Size> records = new ArrayList<>();
        new Random(2).ints(20_000, 3, 2000).forEach(n -> records.add(new Size.Row(n)));
        Set<Double> rates = new HashSet<>();
        for (int seed = 0; seed < 10; seed++) {
            Collections.shuffle(records, new Random(seed));
            PuzzleTally tally = new PuzzleTally();
            records.forEach(size -> tally.add(
                    validRecord(Flipbatch.read("rgb", "R".repeat(size.cells()), "")), new Outcome.Unsolvable()));
            rates.add(tally.randomUnsolvableRate());
        }

        assertThat(rates).hasSize(1);
    }

    @Test
    void aBoardWithHolesCountsWithItsOwnRandomRate() {
        Size size = new Size.Grid(1, 3);
        PuzzleTally tally = new PuzzleTally();
        // The row "###" can always be solved. In "##_" the hole leaves two cells that always change together, so half
        // of such boards are unsolvable. The mean of the two rates is 0.25.
        for (String board : List.of("###", "##_")) {
            tally.add(validRecord(LightsOut.PUZZLE.read(new Setup(size, board, ""))), Outcome.UNSOLVABLE);
        }

        assertThat(tally.randomUnsolvableRate()).isEqualTo(0.25);
    }

    @Test
    void percentilesAreWithinFivePercentAndMinAndMaxAreExact() {
        Histogram histogram = new Histogram();
        LongStream.rangeClosed(1, 123_456).forEach(value -> histogram.add(value, 1));
        Distribution distribution = histogram.distribution();

        assertThat(distribution)
                .extracting(Distribution::min, Distribution::mean, Distribution::max)
                .containsExactly(1L, 61_728.5, 123_456L);
        assertThat(distribution.p50()).isCloseTo(61_728, within(3_000L));
        assertThat(distribution.p99()).isCloseTo(122_221, within(6_000L));
    }

    @Test
    void aSummaryThatIsReadAndWrittenAgainIsUnchanged() throws IOException {
        String table = "id,puzzle,start,target,expected\na,rgb,RGGB,,2\nb,rgb,RX,,\nc,chess,1,,\nd,14939,O#/##,,\n"
                + IntStream.range(1, 400)
                        .mapToObj(n -> "e,othello," + "W".repeat(n) + "," + "B".repeat(n) + ",\n")
                        .collect(joining());
        Tally tally = Solved.of("a.csv", table.getBytes(UTF_8), ReadOptions.DEFAULTS, BlockLimits.DEFAULT, 2)
                .tally();
        byte[] written = Summary.write(tally, 1, 403);
        Tally read = Summary.read(new ByteArrayInputStream(written)).orElseThrow();

        assertThat(Summary.write(read, 1, 403)).asString(UTF_8).isEqualTo(new String(written, UTF_8));
        assertThat(read.counts().rejected()).isEqualTo(2);
    }

    private static ParsedRecord.Valid validRecord(Instance instance) {
        return new ParsedRecord.Valid(1, instance.puzzle(), instance, OptionalLong.empty(), Fields.NONE);
    }
}
