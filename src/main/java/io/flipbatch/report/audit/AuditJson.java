package io.flipbatch.report.audit;

import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.DataFigures;
import io.flipbatch.audit.DataFigures.Figure;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.SolutionReport;
import io.flipbatch.batch.duplicate.Twin;
import io.flipbatch.io.Json;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.fault.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An audit as {@code audit.json}. */
public final class AuditJson {
    private static final int FORMAT = 1;

    private record Document(
            String problem,
            long tests,
            boolean passed,
            List<StoredFinding> findings,
            List<StoredGoal> coverage,
            List<StoredMistake> mistakes,
            List<StoredSolution> solutions,
            List<String> notTests,
            @Nullable StoredData data) {}

    private record StoredData(
            long records,
            long checked,
            long wrong,
            long unsolvable,
            long alreadySolved,
            Map<Twin.Kind, Long> duplicates,
            List<StoredOverlap> acrossFiles) {}

    private record StoredOverlap(String file, String earlierFile, long duplicates) {}

    private record StoredFinding(String code, String severity, String file, long line, long column, String message) {}

    private record StoredGoal(String name, String description, List<String> metBy) {}

    private record StoredMistake(
            String name,
            String description,
            List<String> caughtBy,
            @Nullable String cannotBeExposed) {}

    private record StoredSolution(
            String command, boolean mustFail, Map<String, String> verdicts, Map<String, Double> seconds) {}

    private AuditJson() {}

    public static byte[] render(AuditResult audit) {
        Problem problem = audit.problem();
        return Json.document(
                FORMAT,
                new Document(
                        problem == null ? "table" : problem.name(),
                        problem == null
                                ? audit.data().get(Figure.RECORDS)
                                : audit.tests().size(),
                        audit.passes(),
                        audit.findings().stream().map(AuditJson::finding).toList(),
                        audit.goals().stream()
                                .map(goal -> new StoredGoal(goal.name(), goal.description(), audit.meeting(goal)))
                                .toList(),
                        audit.mistakes().stream()
                                .map(mistake -> new StoredMistake(
                                        mistake.name(),
                                        mistake.description(),
                                        audit.catching(mistake),
                                        mistake.excuse()))
                                .toList(),
                        audit.solutions().stream().map(AuditJson::solution).toList(),
                        audit.others(),
                        audit.data().get(Figure.RECORDS) == 0 ? null : data(audit.data())));
    }

    private static StoredData data(DataFigures data) {
        return new StoredData(
                data.get(Figure.RECORDS),
                data.get(Figure.CHECKED),
                data.get(Figure.WRONG),
                data.get(Figure.UNSOLVABLE),
                data.get(Figure.ALREADY_SOLVED),
                data.duplicates(),
                data.overlaps().entrySet().stream()
                        .map(one -> new StoredOverlap(
                                one.getKey().file(), one.getKey().earlierFile(), one.getValue()))
                        .toList());
    }

    private static StoredFinding finding(Finding finding) {
        Fault fault = finding.fault();
        return new StoredFinding(
                fault.code().toString(),
                finding.severity().toString(),
                finding.file(),
                fault.line(),
                fault.column(),
                fault.message());
    }

    private static StoredSolution solution(SolutionReport report) {
        Map<String, String> verdicts = new LinkedHashMap<>();
        Map<String, Double> seconds = new LinkedHashMap<>();
        report.verdicts().forEach((test, verdict) -> {
            verdicts.put(test, verdict.kind().toString());
            seconds.put(test, verdict.time().toMillis() / 1e3);
        });
        return new StoredSolution(
                report.solution().program().toString(), report.solution().isWrong(), verdicts, seconds);
    }
}
