package io.flipbatch.report.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.ProgramTrial;
import io.flipbatch.testset.program.Verdict;
import io.flipbatch.text.SafeText;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * Writes {@code audit.xml}, the report of an audit in the JUnit format that CI servers display. Each test set is a test
 * suite, and each test file is a test case.
 *
 * <p>Findings about a whole set, such as a missing boundary case, get a test case of their own only if they fail the
 * audit. All text passes through {@link SafeText}, which escapes the control characters that XML cannot hold.
 */
public final class AuditJunit {
    private final AuditPart part;
    private final AuditResult audit;

    private AuditJunit(AuditPart part) {
        this.part = part;
        audit = part.result();
    }

    public static byte[] render(AuditOverview overview) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            if (overview.isCollection()) {
                open(xml, "\n", "testsuites");
            }
            for (AuditPart part : overview.parts()) {
                // Skip a group of files that has nothing to report, such as a lone README, because its JUnit suite
                // would be empty.
                if (part.isSet()
                        || !part.result().tests().isEmpty()
                        || !part.result().findings().isEmpty()) {
                    new AuditJunit(part).suite(xml, overview.isCollection() ? part.path() : "flipbatch audit");
                }
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("writing to a string cannot fail", e);
        }
        return (text + "\n").getBytes(UTF_8);
    }

    private void suite(XMLStreamWriter xml, String name) throws XMLStreamException {
        Map<String, List<Finding>> cases = new LinkedHashMap<>();
        audit.tests().forEach(test -> cases.put(test.name(), test.findings()));
        if (fails(audit.setFindings())) {
            cases.put("the set as a whole", audit.setFindings());
        }
        long failures = cases.values().stream().filter(this::fails).count();
        Duration time = cases.keySet().stream().map(this::time).reduce(Duration.ZERO, Duration::plus);
        open(xml, "\n", "testsuite");
        xml.writeAttribute("name", SafeText.text(name));
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        xml.writeAttribute("failures", Long.toString(failures));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute("time", AuditWords.seconds(time));
        for (Map.Entry<String, List<Finding>> test : cases.entrySet()) {
            testCase(xml, test.getKey(), test.getValue());
        }
        List<String> output = fails(audit.setFindings()) ? new ArrayList<>() : lines(audit.setFindings(), false);
        AuditWords.inferenceNote(part).ifPresent(output::add);
        if (!output.isEmpty()) {
            open(xml, "\n  ", "system-out");
            close(xml, output);
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    private void testCase(XMLStreamWriter xml, String name, List<Finding> findings) throws XMLStreamException {
        open(xml, "\n  ", "testcase");
        xml.writeAttribute("classname", "audit." + Objects.toString(audit.problem(), "table"));
        xml.writeAttribute("name", SafeText.text(part.pathOf(name)));
        xml.writeAttribute("time", AuditWords.seconds(time(name)));
        Finding first = findings.stream().filter(audit::fails).findFirst().orElse(null);
        if (first != null) {
            open(xml, "", "failure");
            xml.writeAttribute("type", first.code().toString());
            xml.writeAttribute("message", SafeText.text(first.fault().message()));
            close(xml, lines(findings, true));
        }
        List<String> output = lines(findings, false);
        for (ProgramTrial solution : audit.solutions()) {
            Verdict run = solution.verdicts().get(name);
            if (run != null) {
                output.add(solution.program() + ": " + run.kind() + ", " + AuditWords.seconds(run.time()) + " s");
            }
        }
        if (!output.isEmpty()) {
            open(xml, "", "system-out");
            close(xml, output);
        }
        xml.writeEndElement();
    }

    private boolean fails(List<Finding> findings) {
        return findings.stream().anyMatch(audit::fails);
    }

    /** Returns the time that the slowest of the user's programs took on a test. */
    private Duration time(String test) {
        return Verdict.slowest(audit.solutions().stream()
                .flatMap(trial -> Stream.ofNullable(trial.verdicts().get(test))));
    }

    private List<String> lines(List<Finding> findings, boolean failing) {
        return findings.stream()
                .filter(finding -> audit.fails(finding) == failing)
                .map(finding -> finding.fault()
                        .format(part.pathOf(finding.file()), finding.severity().toString()))
                .collect(toCollection(ArrayList::new));
    }

    private static void open(XMLStreamWriter xml, String indent, String element) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(element);
    }

    private static void close(XMLStreamWriter xml, List<String> lines) throws XMLStreamException {
        xml.writeCharacters(
                lines.stream().map(line -> SafeText.text(line) + "\n").collect(joining()));
        xml.writeEndElement();
    }
}
