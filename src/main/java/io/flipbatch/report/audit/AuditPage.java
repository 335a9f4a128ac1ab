package io.flipbatch.report.audit;

import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Evidence;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.Severity;
import io.flipbatch.audit.TestReport;
import io.flipbatch.problem.coverage.Goal;
import io.flipbatch.problem.coverage.Mistake;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.problem.fault.Excerpt;
import io.flipbatch.puzzle.Move;
import io.flipbatch.report.Templates;
import io.flipbatch.text.Visible;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What {@code audit.html} shows of an audit of {@code source}. Every list is cut to a bounded length. */
public record AuditPage(String source, AuditResult audit) {
    public static final int MOST_TESTS = 200;
    public static final int MOST_OTHERS = 50;

    /** Of each code, so that many findings of one kind cannot crowd out the others. */
    private static final int MOST_FINDINGS = 100;

    private static final int MOST_PICTURES = 12;

    public byte[] render() {
        return Templates.render("audit.jte", this);
    }

    public String verdict() {
        if (!audit.passes()) {
            return audit.count(Severity.ERROR) > 0 ? "Not ready: there are errors" : "Not ready: there are warnings";
        }
        return audit.findings().isEmpty() ? "Ready: nothing was found" : "No errors, but there are warnings";
    }

    public String tone() {
        return !audit.passes() ? "bad" : audit.findings().isEmpty() ? "good" : "warn";
    }

    public String headline() {
        return AuditText.headline(audit);
    }

    public List<SolutionLine> solutions() {
        return audit.solutions().stream().map(SolutionLine::of).toList();
    }

    /** The findings of files. Those of the whole set, and tests that go unused, have sections of their own. */
    public List<Finding> fileFindings() {
        Set<Finding> repeats = audit.repeatedFailures();
        return audit.findings().stream()
                .filter(finding -> !finding.file().equals(Finding.WHOLE_SET)
                        && finding.fault().code() != Code.UNUSED_TEST
                        && !repeats.contains(finding))
                .toList();
    }

    /** The findings that are shown, by file, with errors first. */
    public Map<String, List<Finding>> findingsByFile() {
        Map<String, List<Finding>> byFile = new LinkedHashMap<>();
        Map<Code, Integer> counts = new EnumMap<>(Code.class);
        for (Finding finding : fileFindings().stream()
                .sorted(Comparator.comparing(Finding::severity))
                .toList()) {
            int count = counts.merge(finding.fault().code(), 1, Integer::sum);
            if (count <= MOST_FINDINGS) {
                Finding shown = count <= MOST_PICTURES
                        ? finding
                        : new Finding(finding.severity(), finding.file(), finding.fault(), null);
                byFile.computeIfAbsent(finding.file(), file -> new ArrayList<>())
                        .add(shown);
            }
        }
        return byFile;
    }

    public int findingsLeftOut() {
        return fileFindings().size()
                - findingsByFile().values().stream().mapToInt(List::size).sum();
    }

    public long goalsMet() {
        return (long) audit.goals().size() - audit.gaps().size();
    }

    /** Gaps first. */
    public List<Goal> goals() {
        return audit.goals().stream()
                .sorted(Comparator.comparing(goal -> !audit.meeting(goal).isEmpty()))
                .toList();
    }

    /** The mistakes that some valid input can expose, survivors first. */
    public List<Mistake> mistakes() {
        return audit.mistakes().stream()
                .filter(mistake -> mistake.excuse() == null)
                .sorted(Comparator.comparing(this::isCaught))
                .toList();
    }

    public List<Mistake> harmless() {
        return audit.mistakes().stream()
                .filter(mistake -> mistake.excuse() != null)
                .toList();
    }

    public boolean isCaught(Mistake mistake) {
        return !audit.catching(mistake).isEmpty();
    }

    public long caughtCount() {
        return mistakes().stream().filter(this::isCaught).count();
    }

    /** The tests in the matrix: where there are too many, those with findings come first. */
    public List<TestReport> tests() {
        Stream<TestReport> tests = audit.tests().stream();
        if (audit.tests().size() > MOST_TESTS) {
            tests = tests.sorted(Comparator.comparing(test -> test.findings().isEmpty()));
        }
        return tests.limit(MOST_TESTS).toList();
    }

    /** An offending spot, in which even a space shows. Where something is missing, a caret points at the place. */
    public static String spot(Excerpt excerpt) {
        String spot = excerpt.spot()
                .replace(' ', '·')
                .replace('\t', '→')
                .replace("\r", "<CR>")
                .replace("\uFEFF", "<BOM>");
        return spot.isEmpty() ? "^" : Visible.text(spot);
    }

    public static String moves(Evidence.Solved evidence) {
        return evidence.moves().stream().map(Move::notation).collect(joining(" "));
    }
}
