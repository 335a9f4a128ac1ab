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
import java.util.stream.Stream;

/**
 * Supplies the data for one section of {@code audit.html}. Usually a section shows one test set. Long lists are
 * shortened, so that the page stays small enough to open.
 *
 * @param idPrefix a prefix for the HTML ids in this section, which keeps them unique on the page
 */
public record AuditPage(AuditPart part, String idPrefix) {
    public static final int MOST_TESTS = 200;
    public static final int MOST_OTHER_FILES = 50;

    /** How many findings of one kind the page shows, so that a common kind cannot crowd out the others. */
    private static final int MOST_FINDINGS = 100;

    private static final int MOST_PICTURES = 12;
    private static final int LONGEST_WIRING_TEXT = 400;

    public AuditResult audit() {
        return part.result();
    }

    /** Returns the title of this section, which also appears in the page's table of sets. */
    public String title() {
        boolean isUnnamed = !part.isSet() && part.path().equals(SetLocation.SINGLE_SET_NAME);
        return isUnnamed ? "Files in no set" : SafeText.text(part.path());
    }

    /** Returns the HTML id to link to for findings with this code, such as {@code set-2-coverage}. */
    public String idOf(FaultCode code) {
        return switch (code) {
            case COVERAGE_GAP -> idPrefix + "coverage";
            case SURVIVOR -> idPrefix + "mistakes";
            default -> idPrefix + "top";
        };
    }

    public AuditWords words() {
        return new AuditWords(part);
    }

    /**
     * Returns the errors and warnings about single files, with errors first. If the test set could not be audited at
     * all, that error is included too.
     *
     * <p>Two kinds of finding are left out, because the page shows them elsewhere: tests that the judge would skip, and
     * weaknesses of the whole set, such as a missing boundary case.
     */
    public List<Finding> fileFindings() {
        return audit().findingsForSummary()
                .filter(finding -> finding.file().equals(Finding.WHOLE_SET)
                        ? finding.code() == FaultCode.NOT_AUDITED
                        : finding.code() != FaultCode.UNUSED_TEST)
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    /**
     * Returns the findings that fit on the page, grouped by file. To keep the page small, only the first few findings
     * of each kind come with a picture of the board.
     */
    public Map<String, List<Finding>> findingsByFile() {
        Map<String, List<Finding>> byFile = new LinkedHashMap<>();
        Map<FaultCode, Integer> counts = new EnumMap<>(FaultCode.class);
        for (Finding finding : fileFindings()) {
            int count = counts.merge(finding.code(), 1, Integer::sum);
            if (count <= MOST_FINDINGS) {
                Finding shown = count <= MOST_PICTURES
                        ? finding
                        : new Finding(finding.severity(), finding.file(), finding.fault());
                byFile.computeIfAbsent(part.pathOf(finding.file()), file -> new ArrayList<>())
                        .add(shown);
            }
        }
        return byFile;
    }

    public int findingsLeftOut() {
        return fileFindings().size()
                - findingsByFile().values().stream().mapToInt(List::size).sum();
    }

    public long coveredCount() {
        return boundaryCases().stream()
                .filter(boundary -> !boundary.metBy().isEmpty())
                .count();
    }

    /**
     * Returns the boundary cases that the tests should cover, such as the largest board. Uncovered cases come first.
     */
    public List<Strength.BoundaryCaseReport> boundaryCases() {
        return audit().strength().boundaryCases().stream()
                .sorted(Comparator.comparing(boundary -> !boundary.metBy().isEmpty()))
                .toList();
    }

    /**
     * Returns the common programming mistakes that a test set for this problem should catch. The mistakes that this set
     * fails to catch come first. A mistake that no valid input can reveal is left out.
     */
    public List<Strength.MistakeReport> mistakes() {
        return audit().strength().mistakes().stream()
                .filter(mistake -> mistake.cannotBeExposed() == null)
                .sorted(Comparator.comparing(mistake -> !mistake.caughtBy().isEmpty()))
                .toList();
    }

    public int caughtCount() {
        return (int) mistakes().stream()
                .filter(mistake -> !mistake.caughtBy().isEmpty())
                .count();
    }

    /**
     * Returns the tests to list on the page, at most {@link #MOST_TESTS}. If some must be left out, the tests with
     * errors or warnings come first.
     */
    public List<TestReport> tests() {
        Stream<TestReport> tests = audit().tests().stream();
        if (audit().tests().size() > MOST_TESTS) {
            tests = tests.sorted(Comparator.comparing(test -> test.findings().isEmpty()));
        }
        return tests.limit(MOST_TESTS).toList();
    }

    /**
     * Returns the characters to highlight in a faulty line. White space is replaced by visible symbols, such as {@code
     * →} for a tab. If there is nothing to highlight because text is missing, the result is {@code ^}.
     */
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

    /**
     * Returns an explanation, without algebra, of why a board is unsolvable. It refers to the cells that have a ring
     * round them in the picture of the board.
     */
    public static String why(Evidence.Unsolvable evidence) {
        String symbols = evidence.start().symbols();
        String weights = evidence.proof().replace("/", "");
        int sum = 0;
        for (int cell = 0; cell < weights.length(); cell++) {
            sum += (weights.charAt(cell) - '0') * evidence.start().state(cell);
        }
        int colours = symbols.length();
        if (colours == 2) {
            return "Every move changes an even number of the ringed cells, so the number of them that are lit stays "
                    + (sum % 2 == 0 ? "even, but the goal needs it odd." : "odd, but the goal needs it even.");
        }
        String values = " with " + symbols.charAt(0) + " as 0, " + symbols.charAt(1) + " as 1 and so on";
        return "Add up the ringed cells" + (symbols.startsWith("0") ? "" : values)
                + ", each as often as its badge says. After any moves, dividing that sum by " + colours + " leaves "
                + sum % colours + ". The goal has another remainder, so it cannot be reached.";
    }

    /**
     * Returns a sentence that describes the moves allowed by a test input, such as "A move advances 3 neighbouring
     * cells." Returns "" for a puzzle such as Lights Out, where every input has the same rules.
     */
    public static String declaredMoves(Evidence evidence) {
        DeclaredMoves declared = evidence.puzzle().declaredMoves();
        if (declared instanceof DeclaredMoves.Listed list) {
            String wiring = list.written(",").map(lamps -> "(" + lamps + ")").collect(joining(" "));
            String shown = Span.of(wiring).head(LONGEST_WIRING_TEXT);
            return "The lamps of each switch, both counted from " + list.origin() + ": " + shown
                    + (shown.length() < LONGEST_WIRING_TEXT ? "" : "...");
        }
        return declared instanceof DeclaredMoves.Width width
                ? "A move advances " + Phrases.count(width.k(), "neighbouring cell") + "."
                : "";
    }
}
