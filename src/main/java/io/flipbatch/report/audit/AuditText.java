package io.flipbatch.report.audit;

import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.report.Palette;
import io.flipbatch.report.audit.AuditWords.SolutionLine;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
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
 * Formats the audit of one test set, or of another group of files, for the terminal. Repetitive warnings are
 * summarised, so that errors stay easy to see. For example, twelve missing boundary cases take one line.
 *
 * @param shown turns the name of a file in the set into the path that the user sees
 * @param remedy the command line that adds the missing tests to the set
 */
public record AuditText(AuditPart part, UnaryOperator<String> shown, String remedy, Palette palette) {
    private static final int MOST_OTHERS = 20;
    private static final int MOST_ALIKE = 10;
    private static final Set<FaultCode> SUMMARISED =
            Set.of(FaultCode.COVERAGE_GAP, FaultCode.SURVIVOR, FaultCode.UNUSED_TEST);

    /**
     * The first column in the table of programs is padded to at most this width. A longer command pushes the rest of
     * its own line to the right, and does not widen the whole table.
     */
    private static final int WIDEST_COLUMN = 48;

    /**
     * Returns the terminal text for all parts of an audit. If there are several test sets, it ends with an overall
     * verdict.
     *
     * @param quiet whether to show only the findings that fail the audit
     */
    public static String join(List<AuditText> texts, AuditOverview overview, boolean quiet) {
        String parts =
                texts.stream().map(text -> quiet ? text.failures() : text.all()).collect(joining());
        return parts.isEmpty() || !overview.isCollection()
                ? parts
                : parts + "\n" + texts.get(0).verdict(overview.passes(), overview.headline());
    }

    private AuditWords words() {
        return new AuditWords(part);
    }

    private AuditResult audit() {
        return part.result();
    }

    /**
     * Returns the full text: the results of the user's programs, the files that were not audited, the findings and the
     * verdict.
     */
    private String all() {
        String unused = audit().unusedTests().stream()
                .map(tests -> tests.text(shown.apply(tests.manifest())))
                .collect(joining());
        String figures = words().figures().stream().map(line -> line + "\n").collect(joining());
        return Stream.of(solutions(), others(), unused, findings(), figures + outOfReach() + weakness() + verdict())
                .filter(text -> !text.isEmpty())
                .collect(joining("\n"));
    }

    /**
     * Returns the output for {@code --quiet}. A passed audit prints nothing. A failed audit prints the findings that
     * made it fail, followed by the verdict.
     */
    private String failures() {
        String findings =
                listedFindings().filter(audit()::fails).map(this::line).collect(joining());
        return audit().passes() ? "" : findings + verdict();
    }

    private String solutions() {
        List<SolutionLine> lines = new ArrayList<>(words().solutions());
        lines.add(0, new SolutionLine("Program", true, "Verdict", "Fails on", "Slowest"));
        StringBuilder text = new StringBuilder();
        for (SolutionLine line : lines) {
            String verdict = padded(line, lines, SolutionLine::verdict);
            String program = padded(line, lines, SolutionLine::program);
            String rest = padded(line, lines, SolutionLine::slowest) + line.firstFailure();
            String painted = line.isAsExpected() ? palette.good(verdict) : palette.bad(verdict);
            text.append(text.isEmpty() ? palette.bold(program + verdict + rest) : program + painted + rest);
            text.append('\n');
        }
        return lines.size() == 1 ? "" : text.toString();
    }

    private static String padded(SolutionLine line, List<SolutionLine> all, Function<SolutionLine, String> column) {
        int width = 0;
        for (SolutionLine other : all) {
            int length = column.apply(other).length();
            width = length > WIDEST_COLUMN ? width : Math.max(width, length);
        }
        String cell = column.apply(line);
        return cell + " ".repeat(Math.max(0, width - cell.length()) + 2);
    }

    private String others() {
        List<String> others = audit().otherFiles();
        String names = others.stream().limit(MOST_OTHERS).map(SafeText::text).collect(joining(", "));
        int left = others.size() - MOST_OTHERS;
        String more = left > 0 ? ", and " + Phrases.number(left) + " more in audit.json" : "";
        return others.isEmpty() ? "" : "Not tests, so not audited: " + names + more + "\n";
    }

    /**
     * Returns the findings that each get their own line. Errors come last, so that they are still on the screen when
     * the command ends. For a program that fails several tests, only the first failure is included.
     */
    private Stream<Finding> listedFindings() {
        return audit().findingsForSummary()
                .filter(finding -> audit().fails(finding) || !SUMMARISED.contains(finding.code()))
                .sorted(Comparator.comparing(Finding::severity).reversed());
    }

    /**
     * Formats the findings for the terminal. For warnings that do not fail the audit, only the first few of each kind
     * are printed.
     */
    private String findings() {
        Map<FaultCode, Integer> counts = new EnumMap<>(FaultCode.class);
        StringBuilder text = new StringBuilder();
        int left = 0;
        for (Finding finding : listedFindings().toList()) {
            if (audit().fails(finding) || counts.merge(finding.code(), 1, Integer::sum) <= MOST_ALIKE) {
                text.append(line(finding));
            } else {
                left++;
            }
        }
        return text + (left == 0 ? "" : "audit.json lists " + Phrases.count(left, "more warning") + ".\n");
    }

    private String line(Finding finding) {
        String severity = finding.severity().toString();
        String painted = finding.severity() == Severity.ERROR ? palette.bad(severity) : palette.warning(severity);
        return finding.fault().format(shown.apply(finding.file()), painted) + "\n";
    }

    /**
     * Returns a line for each weakness that {@code flipbatch strengthen} cannot fix by adding a test. A weakness is
     * either an untested boundary case, or a common bug that would pass all the tests.
     */
    private String outOfReach() {
        Stream<String> boundaryCases = audit().strength().boundaryCasesOutOfReach().stream()
                .map(boundary -> "covers the boundary case '" + boundary.description() + "'");
        Stream<String> mistakes = audit().strength().outOfReach().stream()
                .map(mistake -> "catches a program that " + mistake.description());
        return Stream.concat(boundaryCases, mistakes)
                .map(what -> SafeText.text("Out of reach: no test " + what + ", and 'strengthen' finds none.") + "\n")
                .collect(joining());
    }

    private String weakness() {
        int gaps = audit().strength().uncoveredBoundaryCases().size();
        int uncaught = audit().strength().uncaughtMistakes().size();
        return gaps + uncaught == 0
                ? ""
                : palette.warning("Weak") + ": the tests miss " + Phrases.count(gaps, "boundary case") + " and "
                        + Phrases.count(uncaught, "known mistake") + ". To add the missing tests, run: "
                        + SafeText.text(remedy) + "\n";
    }

    private String verdict() {
        String label = part.path().equals(SetLocation.SINGLE_SET_NAME)
                ? ""
                : SafeText.text(shown.apply(Finding.WHOLE_SET)) + ": ";
        String note = words().inferenceNote().map(text -> label + text + "\n").orElse("");
        boolean hasNothingToSay = !part.isSet() && audit().tests().isEmpty();
        return hasNothingToSay ? "" : note + label + verdict(audit().passes(), words().headline());
    }

    private String verdict(boolean passes, String headline) {
        return (passes ? palette.good("Passed") : palette.bad("Failed")) + ": " + headline + "\n";
    }
}
