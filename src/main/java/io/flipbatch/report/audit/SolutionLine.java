package io.flipbatch.report.audit;

import io.flipbatch.audit.Solution;
import io.flipbatch.testset.program.Verdict;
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
    static SolutionLine of(Solution solution) {
        Map<String, Verdict> failures = solution.failures();
        boolean passes = failures.isEmpty();
        String verdict = failures.values().stream()
                .map(failure -> failure.kind().toString())
                .findFirst()
                .orElse(solution.verdicts().isEmpty() ? "not run" : "accepted");
        int skipped = solution.skipped().size();
        String notRun = skipped == 0 ? "" : "; " + Words.number(skipped) + " not run";
        return new SolutionLine(
                solution.program().toString(),
                passes != solution.isWrong(),
                solution.isWrong() ? (passes ? "survivor: " : "refuted: ") + verdict : verdict,
                passes ? Words.NONE : Visible.firstOf(List.copyOf(failures.keySet())) + notRun,
                seconds(Verdict.slowest(solution.verdicts().values().stream())) + " s");
    }

    /** A time in seconds, to the millisecond. */
    public static String seconds(Duration time) {
        return Words.decimal(time.toNanos() / 1e9, 3);
    }
}
