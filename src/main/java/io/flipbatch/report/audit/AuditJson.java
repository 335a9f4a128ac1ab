package io.flipbatch.report.audit;

import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.audit.Strength;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.duplicate.EarlierInstance;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.Json;
import io.flipbatch.problem.read.Fault;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code audit.json}, the report of an audit that scripts read. The components of the records in this class are
 * the names of the JSON fields, so they must not be renamed.
 */
public final class AuditJson {
    private static final int FORMAT = 1;

    private record Document(
            String problem,
            long tests,
            boolean passed,
            List<StoredSet> sets,
            List<String> inferred,
            List<StoredFinding> findings,
            List<Strength.BoundaryCaseReport> coverage,
            List<Strength.MistakeReport> mistakes,
            List<StoredSolution> solutions,
            List<String> notTests,
            @Nullable StoredData data) {}

    private record StoredSet(String path, @Nullable String problem, long tests, boolean passed) {}

    private record StoredData(
            long records,
            long checked,
            long wrong,
            long unsolvable,
            long alreadySolved,
            Map<EarlierInstance.Kind, Long> duplicates,
            List<StoredOverlap> acrossFiles) {}

    private record StoredOverlap(String file, String earlierFile, long duplicates) {}

    private record StoredFinding(String code, String severity, String file, long line, long column, String message) {}

    private record StoredSolution(
            String command, boolean mustFail, Map<String, String> verdicts, Map<String, Double> seconds) {}

    private AuditJson() {}

    public static byte[] render(AuditOverview overview) {
        List<StoredSet> sets = new ArrayList<>();
        List<String> inferred = new ArrayList<>();
        List<StoredFinding> findings = new ArrayList<>();
        List<StoredSolution> solutions = new ArrayList<>();
        List<String> notTests = new ArrayList<>();
        for (AuditPart part : overview.parts()) {
            AuditResult audit = part.result();
            if (part.isSet()) {
                String problem =
                        audit.problem() == null ? null : audit.problem().name();
                sets.add(new StoredSet(part.path(), problem, audit.tests().size(), audit.passes()));
            }
            if (part.kind() == AuditPart.Kind.INFERRED_SET) {
                inferred.add(part.path());
            }
            audit.findings().forEach(finding -> findings.add(finding(part, finding)));
            audit.solutions().forEach(solution -> solutions.add(solution(part, solution)));
            audit.otherFiles().forEach(file -> notTests.add(part.pathOf(file)));
        }
        StoredData data = data(overview.parts());
        long tests = sets.isEmpty()
                ? data.records
                : sets.stream().mapToLong(StoredSet::tests).sum();
        // Coverage is listed only for a single test set. With several sets, a reader could not tell which set an entry
        // belongs to, so missing coverage appears only among the findings.
        Strength strength = overview.isCollection()
                ? Strength.NONE
                : overview.parts().get(0).result().strength();
        Document document = new Document(
                problemField(sets),
                tests,
                overview.passes(),
                sets,
                inferred,
                findings,
                strength.boundaryCases(),
                strength.mistakes(),
                solutions,
                notTests,
                data.records == 0 ? null : data);
        return Json.document(FORMAT, document);
    }

    /**
     * Returns the value of the JSON field "problem". This is the name of the problem that the audited test sets are
     * for. It is "collection" if they are for different problems, and "table" if only data sets were audited.
     */
    private static String problemField(List<StoredSet> sets) {
        if (sets.isEmpty()) {
            return "table";
        }
        List<String> problems = sets.stream()
                .map(StoredSet::problem)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return problems.size() == 1 ? problems.get(0) : "collection";
    }

    private static StoredData data(List<AuditPart> parts) {
        Tally tally = new Tally();
        Map<EarlierInstance.Kind, Long> duplicates = new EnumMap<>(EarlierInstance.Kind.class);
        List<StoredOverlap> overlaps = new ArrayList<>();
        long unsolvable = 0;
        long alreadySolved = 0;
        for (AuditPart part : parts) {
            AuditResult audit = part.result();
            tally.add(audit.tally());
            unsolvable += audit.count(FaultCode.UNSOLVABLE);
            alreadySolved += audit.count(FaultCode.ALREADY_SOLVED);
            audit.duplicates().forEach((kind, count) -> duplicates.merge(kind, count, Long::sum));
            audit.overlaps()
                    .forEach((files, count) -> overlaps.add(
                            new StoredOverlap(part.pathOf(files.file()), part.pathOf(files.earlierFile()), count)));
        }
        long records = tally.counts().records();
        long wrong = tally.counts().mismatched();
        return new StoredData(records, tally.checked(), wrong, unsolvable, alreadySolved, duplicates, overlaps);
    }

    private static StoredFinding finding(AuditPart part, Finding finding) {
        Fault fault = finding.fault();
        String severity = finding.severity().toString();
        String file = part.pathOf(finding.file());
        return new StoredFinding(
                fault.code().toString(), severity, file, fault.line(), fault.column(), fault.message());
    }

    private static StoredSolution solution(AuditPart part, ProgramTrial solution) {
        Map<String, String> verdicts = new LinkedHashMap<>();
        Map<String, Double> seconds = new LinkedHashMap<>();
        solution.verdicts().forEach((test, verdict) -> {
            verdicts.put(part.pathOf(test), verdict.kind().toString());
            seconds.put(part.pathOf(test), verdict.time().toMillis() / 1e3);
        });
        return new StoredSolution(solution.program().toString(), solution.mustFail(), verdicts, seconds);
    }
}
