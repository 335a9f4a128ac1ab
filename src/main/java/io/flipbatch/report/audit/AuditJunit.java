package io.flipbatch.report.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.program.Verdict;
import io.flipbatch.text.Visible;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * An audit as JUnit XML, with a test case for each test. The findings of the set as a whole get a case of their own
 * only where they fail the audit. All text has been made visible, which also rids it of what XML cannot hold.
 */
public final class AuditJunit {
    private final AuditResult audit;
    private final XMLStreamWriter xml;

    private AuditJunit(AuditResult audit, XMLStreamWriter xml) {
        this.audit = audit;
        this.xml = xml;
    }

    public static byte[] render(AuditResult audit) {
        StringWriter text = new StringWriter();
        try {
            new AuditJunit(audit, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).suite();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("writing to a string cannot fail", e);
        }
        return (text + "\n").getBytes(UTF_8);
    }

    private void suite() throws XMLStreamException {
        Map<String, List<Finding>> cases = new LinkedHashMap<>();
        audit.tests().forEach(test -> cases.put(test.name(), test.findings()));
        boolean setFails = audit.setFindings().stream().anyMatch(audit::fails);
        if (setFails) {
            cases.put("the set as a whole", audit.setFindings());
        }
        xml.writeStartDocument("UTF-8", "1.0");
        open("\n", "testsuite");
        xml.writeAttribute("name", "flipbatch audit");
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        xml.writeAttribute(
                "failures",
                Long.toString(cases.values().stream()
                        .filter(found -> found.stream().anyMatch(audit::fails))
                        .count()));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute(
                "time",
                SolutionLine.seconds(cases.keySet().stream().map(this::time).reduce(Duration.ZERO, Duration::plus)));
        for (Map.Entry<String, List<Finding>> test : cases.entrySet()) {
            testCase(test.getKey(), test.getValue());
        }
        output(
                "\n  ",
                setFails
                        ? List.of()
                        : audit.setFindings().stream().map(AuditJunit::line).toList());
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.close();
    }

    private void testCase(String name, List<Finding> findings) throws XMLStreamException {
        Problem problem = audit.problem();
        open("\n  ", "testcase");
        xml.writeAttribute("classname", problem == null ? "audit.table" : "audit." + problem.name());
        xml.writeAttribute("name", Visible.text(name));
        xml.writeAttribute("time", SolutionLine.seconds(time(name)));
        List<Finding> failing = findings.stream().filter(audit::fails).toList();
        if (!failing.isEmpty()) {
            open("", "failure");
            xml.writeAttribute("type", failing.get(0).fault().code().toString());
            xml.writeAttribute("message", Visible.text(failing.get(0).fault().message()));
            lines(failing.stream().map(AuditJunit::line).toList());
        }
        Stream<String> runs = audit.solutions().stream()
                .flatMap(report -> Stream.ofNullable(report.verdicts().get(name))
                        .map(verdict -> report.solution().program() + ": " + verdict.kind() + ", "
                                + SolutionLine.seconds(verdict.time()) + " s"));
        output(
                "",
                Stream.concat(
                                findings.stream()
                                        .filter(finding -> !audit.fails(finding))
                                        .map(AuditJunit::line),
                                runs)
                        .toList());
        xml.writeEndElement();
    }

    /** A test's time is that of its slowest program. */
    private Duration time(String test) {
        return audit.solutions().stream()
                .flatMap(report -> Stream.ofNullable(report.verdicts().get(test)))
                .map(Verdict::time)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    private static String line(Finding finding) {
        return finding.fault().format(finding.file(), finding.severity().toString());
    }

    private void output(String indent, List<String> lines) throws XMLStreamException {
        if (!lines.isEmpty()) {
            open(indent, "system-out");
            lines(lines);
        }
    }

    private void open(String indent, String element) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(element);
    }

    /** Fills and closes an element. */
    private void lines(List<String> lines) throws XMLStreamException {
        for (String line : lines) {
            xml.writeCharacters(Visible.text(line) + "\n");
        }
        xml.writeEndElement();
    }
}
