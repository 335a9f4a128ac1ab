package io.flipbatch.report.audit;

import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.Severity;
import io.flipbatch.audit.TestReport;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import io.flipbatch.report.Palette;
import io.flipbatch.testset.program.Verdict;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An audit, for the terminal. */
public record AuditText(AuditResult audit, UnaryOperator<String> shown, Palette palette) {
    private static final int MOST_OTHERS = 20;

    /** Which test catches each mistake, how the programs did, the findings, and the verdict. */
    public String all() {
        return Stream.of(mistakes(), verdicts(), others(), findings(), verdict())
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
    }

    /** Only the findings that fail the audit, and the verdict if there are any. */
    public String failures() {
        return audit.passes() ? "" : lines(audit.findings().stream().filter(audit::fails)) + verdict();
    }

    private String mistakes() {
        List<Mistake> mistakes = audit.mistakes();
        int width = mistakes.stream()
                .mapToInt(mistake -> mistake.name().length())
                .max()
                .orElse(0);
        StringBuilder text = new StringBuilder(mistakes.isEmpty() ? "" : palette.bold("Known mistakes") + "\n");
        for (Mistake mistake : mistakes) {
            List<String> tests = audit.catching(mistake);
            String fate = mistake.excuse() != null
                    ? "cannot be exposed: " + mistake.excuse()
                    : tests.isEmpty() ? palette.warning("not caught") : "caught by " + AuditPage.firstOf(tests);
            text.append("  ")
                    .append(mistake.name())
                    .append(" ".repeat(width - mistake.name().length() + 2))
                    .append(fate)
                    .append('\n');
        }
        return text.toString();
    }

    private String verdicts() {
        StringBuilder text = new StringBuilder();
        int width = audit.tests().stream()
                .mapToInt(test -> Visible.text(test.name()).length())
                .max()
                .orElse(0);
        for (int program = 0; program < audit.programs().size(); program++) {
            text.append(palette.bold(audit.programs().get(program).toString())).append('\n');
            for (TestReport test : audit.tests()) {
                String name = Visible.text(test.name());
                text.append("  ").append(name).append(" ".repeat(width - name.length() + 2));
                text.append(
                                test.verdicts().isEmpty()
                                        ? "not run"
                                        : paint(test.verdicts().get(program)))
                        .append('\n');
            }
        }
        return text.toString();
    }

    private String paint(Verdict verdict) {
        return verdict.isAccepted()
                ? palette.good(verdict.kind().toString())
                : palette.bad(verdict.kind().toString());
    }

    private String others() {
        List<String> others = audit.others();
        String more = others.size() > MOST_OTHERS
                ? ", and " + Words.number(others.size() - MOST_OTHERS) + " more in audit.json"
                : "";
        return others.isEmpty()
                ? ""
                : "Not tests, so not audited: "
                        + others.stream().limit(MOST_OTHERS).map(Visible::text).collect(joining(", ")) + more + "\n";
    }

    /** Errors come last, where the eye lands. */
    private String findings() {
        return lines(audit.findings().stream()
                .sorted(Comparator.comparing(Finding::severity).reversed()));
    }

    private String lines(Stream<Finding> findings) {
        return findings.map(finding -> {
                    String severity = finding.severity().toString();
                    String painted =
                            finding.severity() == Severity.ERROR ? palette.bad(severity) : palette.warning(severity);
                    return finding.fault().format(shown.apply(finding.file()), painted) + "\n";
                })
                .collect(joining());
    }

    private String verdict() {
        String verdict = audit.passes() ? palette.good("Passed") : palette.bad("Failed");
        boolean weak =
                audit.findings().stream().anyMatch(finding -> finding.file().equals(Finding.WHOLE_SET));
        return verdict + ": " + headline(audit) + "\n"
                + (weak ? "'flipbatch strengthen' adds the tests that are missing.\n" : "");
    }

    /** {@code 2 errors and 1 warning in 5 tests of problem 2138.} */
    static String headline(AuditResult audit) {
        Problem problem = audit.problem();
        String what = problem == null
                ? Words.count(audit.tableRecords(), "record")
                : Words.count(audit.tests().size(), "test") + " of problem " + problem.number();
        return Words.count(audit.count(Severity.ERROR), "error") + " and "
                + Words.count(audit.count(Severity.WARNING), "warning") + " in " + what + ".";
    }
}
