package io.flipbatch.report.audit;

import static java.util.stream.Collectors.joining;

import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Evidence;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.Strength;
import io.flipbatch.audit.TestReport;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Excerpt;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Move;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What {@code audit.html} shows of one part of an audit. Every list is cut to a bounded length.
 *
 * @param idPrefix starts the id of each of the part's headings, so that the ids of two parts differ
 */
public record AuditPage(AuditPart part, String idPrefix) {
    public static final int MOST_TESTS = 200;
    public static final int MOST_OTHERS = 50;

    /** Of each code, so that many findings of one kind cannot crowd out the others. */
    private static final int MOST_FINDINGS = 100;

    private static final int MOST_PICTURES = 12;
    private static final int MOST_OF_A_WIRING = 400;

    public AuditResult audit() {
        return part.result();
    }

    /** Returns the part's name in the table of sets, and in its heading. */
    public String title() {
        boolean isUnnamed = !part.isSet() && part.path().equals(SetLocation.ONLY);
        return isUnnamed ? "Files in no set" : SafeText.text(part.path());
    }

    /** Returns the id of the heading below which the findings with this code are shown. */
    public String idOf(FaultCode code) {
        boolean hasSection =
                audit().problem() != null && (code == FaultCode.COVERAGE_GAP || code == FaultCode.SURVIVOR);
        return idPrefix + (!hasSection ? "top" : code == FaultCode.COVERAGE_GAP ? "coverage" : "mistakes");
    }

    public AuditWords words() {
        return new AuditWords(audit());
    }

    /** The findings of files, errors first. Weaknesses and unused tests have sections of their own. */
    public List<Finding> fileFindings() {
        return audit().withoutRepeats()
                .filter(finding -> finding.file().equals(Finding.WHOLE_SET)
                        ? finding.code() == FaultCode.NOT_AUDITED
                        : finding.code() != FaultCode.UNUSED_TEST)
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    /** Those of them that are shown, by file. */
    public Map<String, List<Finding>> findingsByFile() {
        Map<String, List<Finding>> byFile = new LinkedHashMap<>();
        Map<FaultCode, Integer> counts = new EnumMap<>(FaultCode.class);
        for (Finding one : fileFindings()) {
            int count = counts.merge(one.code(), 1, Integer::sum);
            if (count <= MOST_FINDINGS) {
                Finding shown = count <= MOST_PICTURES ? one : new Finding(one.severity(), one.file(), one.fault());
                byFile.computeIfAbsent(part.pathOf(one.file()), file -> new ArrayList<>())
                        .add(shown);
            }
        }
        return byFile;
    }

    public int findingsLeftOut() {
        return fileFindings().size()
                - findingsByFile().values().stream().mapToInt(List::size).sum();
    }

    public int goalsMet() {
        return (int)
                goals().stream().filter(boundary -> !boundary.metBy().isEmpty()).count();
    }

    /** Gaps first. */
    public List<Strength.GoalReport> goals() {
        return audit().strength().goals().stream()
                .sorted(Comparator.comparing(goal -> !goal.metBy().isEmpty()))
                .toList();
    }

    /** The mistakes that have no excuse, with those that no test refutes first. */
    public List<Strength.MistakeReport> mistakes() {
        return audit().strength().mistakes().stream()
                .filter(mistake -> mistake.cannotBeExposed() == null)
                .sorted(Comparator.comparing(mistake -> !mistake.caughtBy().isEmpty()))
                .toList();
    }

    public int caughtCount() {
        return mistakes().size()
                - audit().strength().survivors().size()
                - audit().strength().outOfReach().size();
    }

    /** The tests in the matrix: where there are too many, those with findings come first. */
    public List<TestReport> tests() {
        Stream<TestReport> tests = audit().tests().stream();
        if (audit().tests().size() > MOST_TESTS) {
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
        return spot.isEmpty() ? "^" : SafeText.text(spot);
    }

    public static String moves(Evidence.Solved evidence) {
        return evidence.moves().stream().map(Move::notation).collect(joining(" "));
    }

    /** Says what a proof's rings show, to someone who knows the game and no algebra. */
    public static String why(Evidence.Unsolvable evidence) {
        int colours = evidence.start().symbols().length();
        String symbols = evidence.start().symbols();
        String values = symbols.startsWith("0")
                ? ""
                : " with " + symbols.charAt(0) + " as 0, " + symbols.charAt(1) + " as 1 and so on";
        String weights = evidence.proof().replace("/", "");
        int sum = IntStream.range(0, weights.length())
                .map(cell -> (weights.charAt(cell) - '0') * evidence.start().state(cell))
                .sum();
        return colours == 2
                ? "Every move changes an even number of the ringed cells, so the number of them that are lit stays "
                        + (sum % 2 == 0 ? "even, but the goal needs it odd." : "odd, but the goal needs it even.")
                : "Add up the ringed cells" + values
                        + ", each as often as its badge says: whatever moves are made, dividing" + " that by " + colours
                        + " leaves " + sum % colours + ", and for no goal does it.";
    }

    /** The moves of a puzzle that leaves them to each record, or nothing. */
    public static String wires(Evidence evidence) {
        DeclaredMoves wires = evidence.puzzle().wires();
        if (wires instanceof DeclaredMoves.Listed list) {
            String shown = Span.of(
                            list.spelt(",").map(lamps -> "(" + lamps + ")").collect(joining(" ")))
                    .head(MOST_OF_A_WIRING);
            return "The lamps of each switch, both counted from " + list.origin() + ": " + shown
                    + (shown.length() < MOST_OF_A_WIRING ? "" : "...");
        }
        return wires instanceof DeclaredMoves.Width width
                ? "A move advances " + Phrases.count(width.k(), "neighbouring cell") + "."
                : "";
    }
}
