package io.flipbatch.report.audit;

import io.flipbatch.audit.SolutionReport;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * How one program did, in the words that the terminal and the page share.
 *
 * @param firstFailure the first test that it fails, and how many others it does
 */
public record SolutionLine(String program, boolean isAsExpected, String verdict, String firstFailure, String slowest) {
    static SolutionLine of(SolutionReport report) {
        String verdict = report.firstFailure()
                .map(test -> test.getValue().kind().toString())
                .orElse(report.verdicts().isEmpty() ? "not run" : "accepted");
        List<String> failed = report.failures().map(Map.Entry::getKey).toList();
        String skipped = report.skipped() == 0 ? "" : "; " + Words.number(report.skipped()) + " not run";
        return new SolutionLine(
                report.solution().program().toString(),
                report.isAsExpected(),
                report.solution().isWrong() ? (report.isAsExpected() ? "refuted: " : "survivor: ") + verdict : verdict,
                failed.isEmpty() ? Words.NONE : Visible.firstOf(failed) + skipped,
                seconds(report.slowest()) + " s");
    }

    /** A time in seconds, to the millisecond. */
    public static String seconds(Duration time) {
        return Words.decimal(time.toNanos() / 1e9, 3);
    }
}
