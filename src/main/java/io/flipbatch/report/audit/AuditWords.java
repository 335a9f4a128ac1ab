package io.flipbatch.report.audit;

import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.program.Verdict;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the sentences about an audit that appear both in the terminal and in {@code audit.html}. */
public record AuditWords(AuditPart part) {
    private static final int MOST_NAMES = 10;

    /**
     * A table row that shows how one of the user's programs did on the tests.
     *
     * @param isAsExpected true if the program did what the user expected. A correct solution should pass every test,
     *     and a deliberately wrong solution should fail at least one
     * @param firstFailure the failed tests in short form, such as {@code 3.in and 4 more}
     */
    public record SolutionLine(
            String program, boolean isAsExpected, String verdict, String firstFailure, String slowest) {}

    /** Returns a sentence such as {@code 2 errors and 1 warning in 5 tests of problem 2138.} */
    public String headline() {
        AuditResult audit = part.result();
        Problem problem = audit.problem();
        String what = problem == null
                ? Phrases.count(audit.tally().counts().records(), audit.tests().isEmpty() ? "test" : "record")
                : Phrases.count(audit.tests().size(), "test") + " of problem " + problem.name();
        return Phrases.count(audit.count(Severity.ERROR), "error") + " and "
                + Phrases.count(audit.count(Severity.WARNING), "warning") + " in " + what + ".";
    }

    /**
     * Returns a note that warns the reader that flipbatch guessed which problem a test set is for. Returns nothing if
     * the problem was not guessed.
     */
    public Optional<String> inferenceNote() {
        return part.kind() != AuditPart.Kind.INFERRED_SET
                ? Optional.empty()
                : Optional.of("Problem " + part.result().problem() + " was inferred from the format of the inputs."
                        + " If the set has other rules, name its problem with --puzzle.");
    }

    public List<SolutionLine> solutions() {
        return part.result().solutions().stream().map(AuditWords::line).toList();
    }

    private static SolutionLine line(ProgramTrial solution) {
        Map<String, Verdict> failures = solution.failures();
        boolean passes = failures.isEmpty();
        String verdict = failures.values().stream()
                .map(failure -> failure.kind().toString())
                .findFirst()
                .orElse(solution.verdicts().isEmpty() ? "not run" : "accepted");
        String caught = passes ? "not caught: " : "caught: ";
        int skipped = solution.skipped();
        String notRun = skipped == 0 ? "" : "; " + Phrases.number(skipped) + " not run";
        return new SolutionLine(
                solution.program().toString(),
                passes != solution.mustFail(),
                solution.mustFail() ? caught + verdict : verdict,
                passes ? Phrases.NONE : SafeText.firstOf(List.copyOf(failures.keySet())) + notRun,
                seconds(Verdict.slowest(solution.verdicts().values().stream())) + " s");
    }

    /** Returns a duration in seconds with three decimals, such as {@code 0.250}. */
    public static String seconds(Duration time) {
        return Phrases.decimal(time.toNanos() / 1e9, 3);
    }

    /**
     * Returns a few sentences with the counts of checked answers, unsolvable levels and duplicates in the data sets.
     * The list is empty if no data set was audited.
     */
    public List<String> figures() {
        AuditResult audit = part.result();
        Tally tally = audit.tally();
        if (tally.counts().records() == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("Answers: " + checked(tally.checked(), tally.counts().mismatched()));
        if (tally.storedSolutions() > 0) {
            lines.add("Stored solutions: " + checked(tally.storedSolutions(), audit.count(FaultCode.WRONG_ATTEMPT)));
        }
        lines.add("Levels: " + Phrases.number(audit.count(FaultCode.UNSOLVABLE)) + " unsolvable, "
                + Phrases.number(audit.count(FaultCode.ALREADY_SOLVED)) + " already solved.");
        lines.add(audit.duplicates().entrySet().stream()
                .map(kind -> Phrases.number(kind.getValue()) + " " + kind.getKey())
                .collect(joining(", ", "Duplicates: ", ".")));
        audit.overlaps().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_NAMES)
                .forEach(overlap -> lines.add(acrossFiles(overlap.getKey(), overlap.getValue())));
        return lines;
    }

    private static String checked(long checked, long wrong) {
        return checked == 0
                ? "none checked."
                : Phrases.number(checked) + " checked, " + Phrases.number(wrong) + " wrong.";
    }

    private static String acrossFiles(AuditResult.Overlap files, long duplicates) {
        return SafeText.text("Across files: " + files.file() + " has " + Phrases.count(duplicates, "duplicate")
                + " of records in " + files.earlierFile() + ".");
    }
}
