package io.flipbatch.report.audit;

import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.DataFigures;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.Severity;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.report.Palette;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An audit, for the terminal. Findings that come by the dozen and have one remedy are folded into a line or two, so
 * that they do not bury the errors; the files list them all.
 *
 * @param shown what to call a file of the set
 * @param remedy the command that adds the tests which the set lacks
 */
public record AuditText(AuditResult audit, UnaryOperator<String> shown, String remedy, Palette palette) {
    private static final int MOST_OTHERS = 20;
    private static final int MOST_ALIKE = 10;
    private static final Set<Code> FOLDED = Set.of(Code.COVERAGE_GAP, Code.SURVIVOR, Code.UNUSED_TEST);

    /** A longer command pushes its own line's columns to the right, and no other's. */
    private static final int WIDEST_COLUMN = 48;

    /** How the programs did, what was not audited, the findings, and the verdict. */
    public String all() {
        return Stream.of(
                        solutions(),
                        others(),
                        audit.unused().stream()
                                .map(one -> one.text(shown.apply(one.manifest())))
                                .collect(joining()),
                        findings(),
                        dataFigures() + weakness() + verdict())
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
    }

    /** Only the findings that fail the audit, and the verdict if there are any. */
    public String failures() {
        return audit.passes() ? "" : lines(unfolded().filter(audit::fails)) + verdict();
    }

    private String solutions() {
        List<SolutionLine> lines = Stream.concat(
                        Stream.of(new SolutionLine("Program", true, "Verdict", "Fails on", "Slowest")),
                        audit.solutions().stream().map(SolutionLine::of))
                .toList();
        StringBuilder text = new StringBuilder();
        for (SolutionLine line : lines) {
            String verdict = padded(line, lines, SolutionLine::verdict);
            String program = padded(line, lines, SolutionLine::program);
            String rest = padded(line, lines, SolutionLine::slowest) + line.firstFailure();
            text.append(
                            text.isEmpty()
                                    ? palette.bold(program + verdict + rest)
                                    : program
                                            + (line.isAsExpected() ? palette.good(verdict) : palette.bad(verdict))
                                            + rest)
                    .append('\n');
        }
        return lines.size() == 1 ? "" : text.toString();
    }

    private static String padded(SolutionLine line, List<SolutionLine> all, Function<SolutionLine, String> column) {
        int width = all.stream()
                .map(column)
                .mapToInt(String::length)
                .filter(length -> length <= WIDEST_COLUMN)
                .max()
                .orElse(0);
        return column.apply(line)
                + " ".repeat(Math.max(0, width - column.apply(line).length()) + 2);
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

    /** The findings that get a line each. Errors come last, where the eye lands; a program has only its first. */
    private Stream<Finding> unfolded() {
        Set<Finding> repeats = audit.repeatedFailures();
        return audit.findings().stream()
                .filter(finding ->
                        audit.fails(finding) || !FOLDED.contains(finding.fault().code()))
                .filter(finding -> !repeats.contains(finding))
                .sorted(Comparator.comparing(Finding::severity).reversed());
    }

    /** Of the warnings that do not fail the audit, the first few of each code are enough. */
    private String findings() {
        Map<Code, Integer> counts = new EnumMap<>(Code.class);
        List<Finding> shown = new ArrayList<>();
        List<Finding> all = unfolded().toList();
        for (Finding finding : all) {
            if (audit.fails(finding) || counts.merge(finding.fault().code(), 1, Integer::sum) <= MOST_ALIKE) {
                shown.add(finding);
            }
        }
        return lines(shown.stream())
                + (shown.size() == all.size()
                        ? ""
                        : "audit.json lists " + Words.count(all.size() - shown.size(), "more warning") + ".\n");
    }

    private String dataFigures() {
        return DataText.lines(audit.data()).stream().map(line -> line + "\n").collect(joining());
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

    private String weakness() {
        int gaps = audit.gaps().size();
        int survivors = audit.survivors().size();
        return gaps + survivors == 0
                ? ""
                : palette.warning("Weak") + ": " + Words.count(gaps, "coverage gap") + " and "
                        + Words.count(survivors, "survivor") + ". To add the tests that are missing: "
                        + Visible.text(remedy) + "\n";
    }

    private String verdict() {
        return (audit.passes() ? palette.good("Passed") : palette.bad("Failed")) + ": " + headline(audit) + "\n";
    }

    /** {@code 2 errors and 1 warning in 5 tests of problem 2138.} */
    static String headline(AuditResult audit) {
        Problem problem = audit.problem();
        String what = problem == null
                ? Words.count(audit.data().get(DataFigures.Figure.RECORDS), "record")
                : Words.count(audit.tests().size(), "test") + " of problem " + problem.name();
        return Words.count(audit.count(Severity.ERROR), "error") + " and "
                + Words.count(audit.count(Severity.WARNING), "warning") + " in " + what + ".";
    }
}
