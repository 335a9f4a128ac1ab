package io.flipbatch.audit;

import static java.util.stream.Collectors.toSet;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.duplicate.EarlierInstance;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.judges.UnusedTests;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of auditing one test set or some data sets. All the audit reports are made from this record.
 *
 * @param problem the problem that the tests are for, or null if no test set was audited
 * @param tests a report for each test, and for each data set file
 * @param tally the counts and statistics of the records in the data sets
 * @param copies the number of duplicate records in the data sets, for each kind of duplicate and pair of files
 * @param setFindings the findings that do not belong to a single test
 * @param otherFiles the files that are not inputs, answer keys or data sets
 * @param unusedTests the tests that an online judge would not run or score, with advice on how to fix that
 * @param solutions the user's programs, with their verdicts
 * @param strict whether warnings also make the audit fail
 */
public record AuditResult(
        @Nullable Problem problem,
        List<TestReport> tests,
        Strength strength,
        Tally tally,
        Map<Copy, Long> copies,
        List<Finding> setFindings,
        List<String> otherFiles,
        List<UnusedTests> unusedTests,
        List<ProgramTrial> solutions,
        boolean strict) {
    /**
     * Says that some records in {@code file} are duplicates of records in {@code earlierFile}. For duplicates within
     * one file, the two names are equal.
     */
    public record Overlap(String file, String earlierFile) {}

    /**
     * The map key for counting duplicate records. For example, one key stands for "records in b.csv that are mirror
     * images of records in a.csv".
     */
    public record Copy(EarlierInstance.Kind kind, Overlap files) {}

    /** Returns a result without any tests or findings, to which {@link DataSetAudit#addTo} can add data sets. */
    public static AuditResult empty(boolean strict) {
        return withoutTests(List.of(), List.of(), strict);
    }

    static AuditResult withoutTests(List<Finding> findings, List<String> others, boolean strict) {
        return new AuditResult(
                null, List.of(), Strength.NONE, new Tally(), Map.of(), findings, others, List.of(), List.of(), strict);
    }

    public List<Finding> findings() {
        return Stream.concat(tests.stream().flatMap(test -> test.findings().stream()), setFindings.stream())
                .toList();
    }

    /** Returns the number of findings of this severity, including the findings that were too many to list. */
    public long count(Severity severity) {
        return count(finding -> finding.severity() == severity);
    }

    public long count(FaultCode code) {
        return count(finding -> finding.code() == code);
    }

    private long count(Predicate<Finding> counts) {
        return findings().stream().filter(counts).mapToLong(Finding::times).sum();
    }

    /** Returns the number of duplicate records of each kind. A kind that does not occur has the count 0. */
    public Map<EarlierInstance.Kind, Long> duplicates() {
        Map<EarlierInstance.Kind, Long> byKind = new EnumMap<>(EarlierInstance.Kind.class);
        Stream.of(EarlierInstance.Kind.values()).forEach(kind -> byKind.put(kind, 0L));
        copies.forEach((copy, count) -> byKind.merge(copy.kind, count, Long::sum));
        return byKind;
    }

    /**
     * Returns how many records each file repeats from each earlier file, such as 12 for "test.csv repeats train.csv".
     * Duplicates within one file are left out.
     */
    public Map<Overlap, Long> overlaps() {
        Map<Overlap, Long> byFiles = new LinkedHashMap<>();
        copies.forEach((copy, count) -> byFiles.merge(copy.files, count, Long::sum));
        byFiles.keySet().removeIf(files -> files.file.equals(files.earlierFile));
        return byFiles;
    }

    /**
     * Returns whether a finding makes the audit fail. An error always does, and a warning does with {@code --strict}.
     */
    public boolean fails(Finding finding) {
        return strict || finding.severity() == Severity.ERROR;
    }

    public boolean passes() {
        return findings().stream().noneMatch(this::fails);
    }

    /** Returns whether every file could be read. */
    public boolean isComplete() {
        return count(FaultCode.UNREADABLE) == 0;
    }

    /**
     * Returns the findings for a short summary. If a solution fails several tests, only its first failure is included.
     */
    public Stream<Finding> findingsForSummary() {
        Set<Finding> repeats = solutions.stream()
                .flatMap(solution -> solution.findings().skip(1))
                .collect(toSet());
        return findings().stream().filter(finding -> !repeats.contains(finding));
    }
}
