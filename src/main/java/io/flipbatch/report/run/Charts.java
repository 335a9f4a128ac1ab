package io.flipbatch.report.run;

import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Histogram;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.report.run.Chart.Point;
import io.flipbatch.report.run.Chart.Style;
import io.flipbatch.report.run.Chart.Unit;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a run's statistics and its history into the {@link Chart}s that {@link RunPage} shows. */
final class Charts {
    private static final int MOST_BARS = 50;
    private static final int MOST_SIZES = 100;
    private static final String RATE = "unsolvable (% of records)";

    private Charts() {}

    static Chart rateBySize(PuzzleTally puzzle) {
        List<SizeGroup> groups = puzzle.sizes();
        int perBar = (groups.size() + MOST_SIZES - 1) / MOST_SIZES;
        List<Point> points = new ArrayList<>();
        for (int from = 0; from < groups.size(); from += perBar) {
            List<SizeGroup> inBar = groups.subList(from, Math.min(groups.size(), from + perBar));
            SizeGroup group = inBar.stream().reduce(SizeGroup::plus).orElseThrow();
            String note = group.label() + ": " + Phrases.percent(group.unsolvableRate()) + " of "
                    + Phrases.number(group.records()) + "; random " + Phrases.percent(group.randomUnsolvableRate());
            Size size = groups.get(from).smallest();
            String label = size instanceof Size.Grid ? size.toString() : Phrases.number(size.cells());
            points.add(new Point(label, group.unsolvableRate(), note, group.randomUnsolvableRate()));
        }
        String xLabel = groups.get(0).smallest() instanceof Size.Grid ? "size (rows x columns)" : "size (cells)";
        return new Chart("Unsolvable rate by size", xLabel, RATE, Style.BARS, Unit.SHARE, points);
    }

    /**
     * Returns a bar chart of how many puzzles need each number of moves. Every bar covers an equally long range of
     * moves, such as 0 to 4, 5 to 9 and so on.
     *
     * <p>A {@link Histogram} counts large answers only in bins such as 120 to 129, and a bin cannot be split between
     * two bars. So each bar covers at least as many moves as the widest bin.
     */
    static Chart answers(Histogram answers) {
        List<Histogram.Bin> bins = answers.bins();
        long least = bins.get(0).from();
        long most = bins.get(bins.size() - 1).to();
        double widestBin = Math.pow(10, Long.toString(most).length() - 2);
        long width = Chart.round(Math.max(widestBin, (most - least + 1.0) / MOST_BARS));
        long[] counts = new long[(int) (most / width - least / width) + 1];
        bins.forEach(bin -> counts[(int) (bin.from() / width - least / width)] += bin.count());
        List<Point> points = new ArrayList<>();
        for (int bar = 0; bar < counts.length; bar++) {
            long from = (least / width + bar) * width;
            String range = width == 1
                    ? Phrases.count(from, "move")
                    : Phrases.number(from) + " to " + Phrases.count(from + width - 1, "move");
            String note = range + ": " + Phrases.count(counts[bar], "record");
            points.add(new Point(Phrases.number(from), (double) counts[bar], note, null));
        }
        String xLabel = width == 1 ? "answer (moves)" : "answer (moves, in steps of " + Phrases.number(width) + ")";
        return new Chart("Answers", xLabel, "solved (records)", Style.BARS, Unit.COUNT, points);
    }

    /** Returns a line chart of the unsolvable rate among the records that {@code counts} selects from each run. */
    static Chart rateTrend(String title, List<PastRun> runs, Function<PastRun, Counts> counts) {
        return trend(title, RATE, Unit.SHARE, runs, run -> counts.apply(run).unsolvableRate());
    }

    static Chart throughputTrend(List<PastRun> runs) {
        return trend("Throughput", "records per second", Unit.COUNT, runs, PastRun::recordsPerSecond);
    }

    private static Chart trend(
            String title, String yLabel, Unit unit, List<PastRun> runs, Function<PastRun, @Nullable Double> figure) {
        boolean oneDay =
                runs.stream().map(run -> part(run.run(), 0, 10)).distinct().count() == 1;
        List<Point> points = new ArrayList<>();
        for (PastRun run : runs) {
            Double value = figure.apply(run);
            if (value != null && value >= 0 && value < Long.MAX_VALUE / 100.0) {
                String shown = unit == Unit.SHARE ? Phrases.percent(value) : Phrases.number(Math.round(value));
                String label = oneDay ? part(run.run(), 11, 19) : part(run.run(), 5, 10);
                points.add(new Point(label, value, part(run.run(), 0, 24) + ": " + shown, null));
            }
        }
        return new Chart(title, oneDay ? "run (time, UTC)" : "run (month-day, UTC)", yLabel, Style.LINE, unit, points);
    }

    /** Returns the time at which a run started, to the second, such as {@code 2026-01-31 03:00:00}. */
    static String startOf(PastRun run) {
        return part(run.run(), 0, 19).replace('T', ' ');
    }

    /**
     * Returns a substring of a time stamp such as 2026-01-31T03:00:00.000Z. The history file may have been edited, so
     * the stamp may be shorter than expected.
     */
    private static String part(String stamp, int from, int to) {
        return stamp.substring(Math.min(from, stamp.length()), Math.min(to, stamp.length()));
    }
}
