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
 * All that an audit found.
 *
 * @param problem null where only data sets were audited
 * @param tests the tests, and the data sets
 * @param tally that of the data sets
 * @param copies how many of their records repeat an earlier one, in each way
 * @param setFindings the findings that belong to no test
 * @param others the files that are neither inputs, keys nor data sets
 * @param unused the tests that a judge would pass over, with what to change
 */
public record AuditResult(
        @Nullable Problem problem,
        List<TestReport> tests,
        Strength strength,
        Tally tally,
        Map<Copy, Long> copies,
        List<Finding> setFindings,
        List<String> others,
        List<UnusedTests> unused,
        List<ProgramTrial> solutions,
        boolean strict) {
    /** The file of some records, and that of the earlier ones which they repeat. */
    public record Overlap(String file, String earlierFile) {}

    /** A way in which a record can repeat an earlier one. */
    public record Copy(EarlierInstance.Kind kind, Overlap files) {}

    /** The audit of nothing, to which data sets can be added. */
    public static AuditResult empty(boolean strict) {
        return withoutTests(List.of(), List.of(), strict);
    }

    static AuditResult withoutTests(List<Finding> findings, List<String> others, boolean strict) {
        return new AuditResult(
                null, List.of(), Strength.NONE, new Tally(), Map.of(), findings, others, List.of(), List.of(), strict);
    }

    /** The same audit with some data sets in it, more findings of no test, and only these other files left. */
    AuditResult with(
            List<TestReport> dataSets, Tally total, Map<Copy, Long> repeats, List<Finding> more, List<String> left) {
        List<TestReport> all = Stream.concat(tests.stream(), dataSets.stream()).toList();
        List<Finding> ofSet = Stream.concat(setFindings.stream(), more.stream()).toList();
        return new AuditResult(problem, all, strength, total, repeats, ofSet, left, unused, solutions, strict);
    }

    public List<Finding> findings() {
        return Stream.concat(tests.stream().flatMap(test -> test.findings().stream()), setFindings.stream())
                .toList();
    }

    /** How many findings there are, listed or not. */
    public long count(Severity severity) {
        return count(finding -> finding.severity() == severity);
    }

    public long count(FaultCode code) {
        return count(finding -> finding.code() == code);
    }

    private long count(Predicate<Finding> counts) {
        return findings().stream().filter(counts).mapToLong(Finding::times).sum();
    }

    /** How many duplicates there are of each kind, even if none. */
    public Map<EarlierInstance.Kind, Long> duplicates() {
        Map<EarlierInstance.Kind, Long> byKind = new EnumMap<>(EarlierInstance.Kind.class);
        Stream.of(EarlierInstance.Kind.values()).forEach(kind -> byKind.put(kind, 0L));
        copies.forEach((copy, count) -> byKind.merge(copy.kind, count, Long::sum));
        return byKind;
    }

    /** How many duplicates each file has of the records in each other one. */
    public Map<Overlap, Long> overlaps() {
        Map<Overlap, Long> byFiles = new LinkedHashMap<>();
        copies.forEach((copy, count) -> byFiles.merge(copy.files, count, Long::sum));
        byFiles.keySet().removeIf(files -> files.file.equals(files.earlierFile));
        return byFiles;
    }

    public boolean fails(Finding finding) {
        return strict || finding.severity() == Severity.ERROR;
    }

    public boolean passes() {
        return findings().stream().noneMatch(this::fails);
    }

    /** Whether every file could be read. */
    public boolean isComplete() {
        return count(FaultCode.UNREADABLE) == 0;
    }

    /** The findings that a summary shows: of a program's failures, only the first. */
    public Stream<Finding> withoutRepeats() {
        Set<Finding> repeats =
                solutions.stream().flatMap(one -> one.findings().skip(1)).collect(toSet());
        return findings().stream().filter(finding -> !repeats.contains(finding));
    }
}
