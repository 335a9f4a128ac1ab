package io.flipbatch.report.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.batch.folder.PastRun.Ending;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Histogram;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Tests the charts in the HTML report of a run. */
class ChartsTest {
    private static SizeGroup row(int cells, long records, long unsolvable, double randomRate) {
        return SizeGroup.of(new Size.Row(cells), new Size.Row(cells), records, unsolvable, randomRate);
    }

    private static PuzzleTally tally(List<SizeGroup> sizes) {
        long records = sizes.stream().mapToLong(SizeGroup::records).sum();
        long unsolvable = sizes.stream().mapToLong(SizeGroup::unsolvable).sum();
        PuzzleTally tally = new PuzzleTally();
        tally.add(new Counts(records - unsolvable, unsolvable, 0, 0, 0), new Histogram(), new Histogram(), sizes);
        return tally;
    }

    private static Chart answers(long... values) {
        Histogram histogram = new Histogram();
        LongStream.of(values).forEach(value -> histogram.add(value, 1));
        return Charts.answers(histogram);
    }

    @Test
    void eachSizeShowsItsRateBesideThatOfRandomInstances() {
        Chart chart = Charts.rateBySize(tally(List.of(row(5, 10, 3, 0.5), row(3, 4, 0, 0))));

        assertThat(chart.points())
                .containsExactly(
                        new Chart.Point("3", 0, "3: 0.0% of 4; random 0.0%", 0.0),
                        new Chart.Point("5", 0.3, "5: 30.0% of 10; random 50.0%", 0.5));
        assertThat(chart.yTicks()).extracting(Chart.Tick::label).containsExactly("0%", "20%", "40%", "60%", "80%");
    }

    @Test
    void sizesThatShareABarAreWeighedByTheirRecords() {
        List<SizeGroup> sizes = IntStream.rangeClosed(1, 200)
                .mapToObj(n -> n % 2 == 0 ? row(n, 3, 0, 0) : row(n, 1, 1, 1))
                .toList();

        assertThat(Charts.rateBySize(tally(sizes)).points())
                .hasSize(100)
                .allMatch(point -> point.value() == 0.25 && point.reference() == 0.25);
    }

    @Test
    void everyAnswerIsInItsBarAndGapsStayEmpty() {
        assertThat(answers(2, 2, 2, 4, 5).points())
                .extracting(Chart.Point::label, Chart.Point::value)
                .containsExactly(tuple("2", 3.0), tuple("3", 0.0), tuple("4", 1.0), tuple("5", 1.0));
        assertThat(answers(0, 99, 100, 1234).points())
                .filteredOn(point -> point.value() > 0)
                .extracting(Chart.Point::note)
                .containsExactly(
                        "0 to 99 moves: 2 records", "100 to 199 moves: 1 record", "1,200 to 1,299 moves: 1 record");
    }

    @Test
    void aBarIsAsHighAsItsValueOnTheAxis() {
        Chart chart = answers(1, 1, 1, 1, 2);

        assertThat(chart.top()).isEqualTo(4);
        assertThat(chart.bar(0)).endsWith("v-" + (Chart.BOTTOM - Chart.TOP) + ".0h-40.0z");
        assertThat(chart.bar(1)).endsWith("v-" + (Chart.BOTTOM - Chart.TOP) / 4 + ".0h-40.0z");
        assertThat(chart.yTicks().get(4)).isEqualTo(new Chart.Tick(Chart.TOP + ".0", "4"));
    }

    @Test
    void theTrendShowsOnlyWhatEachRunSolvedItself() {
        Counts all = new Counts(999, 1, 0, 5, 0);
        List<PastRun> runs = List.of(
                new PastRun("2026-01-30T03:00:00Z", Ending.OK, all, new Counts(3, 1, 0, 5, 0), Map.of(), 9, 0.5),
                new PastRun("2026-01-31T03:00:00Z", Ending.OK, all, Counts.NONE, Map.of(), 0, 0));

        assertThat(Charts.rateTrend("All", runs, PastRun::newCounts).points())
                .extracting(Chart.Point::label, Chart.Point::value)
                .containsExactly(tuple("01-30", 0.25));
        assertThat(Charts.throughputTrend(runs).points())
                .extracting(Chart.Point::value)
                .containsExactly(18.0);
    }

    @Test
    void aChartOfNothingButZerosIsLeftOut() {
        assertThat(RunPage.charts(tally(List.of(row(3, 4, 0, 0))))).isEmpty();
        assertThat(RunPage.charts(tally(List.of(row(3, 4, 0, 0.5))))).hasSize(1);
    }

    @Test
    void aDesignedLevelPackIsNotCalledBroken() {
        assertThat(RunPage.gap(tally(List.of(row(5, 100, 0, 0.5)))))
                .contains("as is usual")
                .doesNotContain("broken");
        assertThat(RunPage.gap(tally(List.of(row(5, 100, 45, 0.5))))).isEmpty();
        assertThat(RunPage.gap(tally(List.of(row(5, 100, 95, 0.5))))).startsWith("More are unsolvable");
    }
}
