package io.flipbatch.report.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.report.XmlElement;
import io.flipbatch.testset.program.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Writes {@code audit.xml}, the report of an audit in the JUnit format that CI servers display. Each test set is a test
 * suite, and each test file is a test case.
 *
 * <p>An audit can also fail without any one file being at fault, for example because a boundary case is missing. The
 * report then has an extra test case, called "the set as a whole".
 */
public final class AuditJunit {
    private final AuditPart part;
    private final AuditResult audit;

    private AuditJunit(AuditPart part) {
        this.part = part;
        audit = part.result();
    }

    public static byte[] render(AuditOverview overview) {
        XmlElement suites = new XmlElement("testsuites");
        for (AuditPart part : overview.parts()) {
            // A part is either a test set or a group of leftover files. Leave out a group that has no tests and no
            // findings, such as a folder with only a README.
            if (part.isSet()
                    || !part.result().tests().isEmpty()
                    || !part.result().findings().isEmpty()) {
                suites.lineBreak().child(new AuditJunit(part).suite(part.path()));
            }
        }
        XmlElement root = overview.isCollection()
                ? suites
                : new AuditJunit(overview.parts().get(0)).suite("flipbatch audit");
        return (XmlElement.DECLARATION + "\n" + root + "\n").getBytes(UTF_8);
    }

    private XmlElement suite(String name) {
        Map<String, List<Finding>> cases = new LinkedHashMap<>();
        audit.tests().forEach(test -> cases.put(test.name(), test.findings()));
        List<String> output = new ArrayList<>();
        if (fails(audit.setFindings())) {
            cases.put("the set as a whole", audit.setFindings());
        } else {
            output.addAll(lines(audit.setFindings(), false));
        }
        new AuditWords(part).inferenceNote().ifPresent(output::add);
        Duration time = cases.keySet().stream().map(this::time).reduce(Duration.ZERO, Duration::plus);
        XmlElement suite = new XmlElement("testsuite")
                .attribute("name", name)
                .attribute("tests", cases.size())
                .attribute(
                        "failures", cases.values().stream().filter(this::fails).count())
                .attribute("errors", 0)
                .attribute("time", AuditWords.seconds(time));
        cases.forEach((test, findings) -> suite.lineBreak().text("  ").child(testCase(test, findings)));
        if (!output.isEmpty()) {
            suite.lineBreak().text("  ").child(textElement("system-out", output));
        }
        return suite.lineBreak();
    }

    private XmlElement testCase(String name, List<Finding> findings) {
        XmlElement testCase = new XmlElement("testcase")
                .attribute("classname", "audit." + Objects.toString(audit.problem(), "table"))
                .attribute("name", part.pathOf(name))
                .attribute("time", AuditWords.seconds(time(name)));
        Finding first = findings.stream().filter(audit::fails).findFirst().orElse(null);
        if (first != null) {
            XmlElement failure = textElement("failure", lines(findings, true));
            testCase.child(failure.attribute("type", first.code())
                    .attribute("message", first.fault().message()));
        }
        List<String> output = new ArrayList<>(lines(findings, false));
        for (ProgramTrial solution : audit.solutions()) {
            Verdict run = solution.verdicts().get(name);
            if (run != null) {
                output.add(solution.program() + ": " + run.kind() + ", " + AuditWords.seconds(run.time()) + " s");
            }
        }
        return output.isEmpty() ? testCase : testCase.child(textElement("system-out", output));
    }

    private boolean fails(List<Finding> findings) {
        return findings.stream().anyMatch(audit::fails);
    }

    /** Returns the longest time that any of the user's programs took on this test. */
    private Duration time(String test) {
        return Verdict.slowest(audit.solutions().stream()
                .flatMap(trial -> Stream.ofNullable(trial.verdicts().get(test))));
    }

    /**
     * Formats some of the findings as lines of text.
     *
     * @param failing true selects the findings that make the audit fail, and false selects the rest
     */
    private List<String> lines(List<Finding> findings, boolean failing) {
        return findings.stream()
                .filter(finding -> audit.fails(finding) == failing)
                .map(finding -> finding.fault()
                        .format(part.pathOf(finding.file()), finding.severity().toString()))
                .toList();
    }

    private static XmlElement textElement(String name, List<String> lines) {
        XmlElement element = new XmlElement(name);
        lines.forEach(line -> element.text(line).lineBreak());
        return element;
    }
}
