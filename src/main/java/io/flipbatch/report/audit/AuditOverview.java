package io.flipbatch.report.audit;

import io.flipbatch.audit.AuditPart;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.report.Templates;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.text.Phrases;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The results of one run of the {@code audit} command, for all test sets together. This class computes the totals for
 * the reports, and renders {@code audit.html}.
 *
 * @param source the paths that the user named on the command line
 * @param parts one result for each test set, and one for each group of files outside the test sets
 */
public record AuditOverview(String source, List<AuditPart> parts) {
    /**
     * A kind of finding, such as "error: wrong answer key". The index in {@code audit.html} has one line for each kind.
     */
    public record FindingKind(Severity severity, FaultCode code) {}

    /** A link from the page's index of findings to the heading with this HTML id. */
    public record Link(String id, String title) {}

    public byte[] render() {
        return Templates.render("audit.jte", this);
    }

    /**
     * Returns whether the reports must show which test set a file is in, as in {@code 2138/1.in} instead of {@code
     * 1.in}. This is needed if there are several sets or groups of files, or if the only set is in a subfolder.
     */
    public boolean isCollection() {
        return parts.size() > 1 || !parts.get(0).path().equals(SetLocation.SINGLE_SET_NAME);
    }

    public boolean passes() {
        return parts.stream().allMatch(part -> part.result().passes());
    }

    private long count(Severity severity) {
        return parts.stream().mapToLong(part -> part.result().count(severity)).sum();
    }

    public String verdict() {
        if (!passes()) {
            return count(Severity.ERROR) > 0 ? "Not ready: there are errors" : "Not ready: there are warnings";
        }
        return count(Severity.WARNING) == 0 ? "Ready: nothing was found" : "No errors, but there are warnings";
    }

    /** Returns the CSS class that colours the verdict. */
    public String tone() {
        if (!passes()) {
            return "bad";
        }
        return count(Severity.WARNING) == 0 ? "good" : "warn";
    }

    /** Returns a sentence such as {@code 2 errors and 1 warning in 4 sets, of which 3 passed.} */
    public String headline() {
        if (!isCollection()) {
            return new AuditWords(parts.get(0)).headline();
        }
        List<AuditPart> sets = parts.stream().filter(AuditPart::isSet).toList();
        long passed = sets.stream().filter(set -> set.result().passes()).count();
        return Phrases.count(count(Severity.ERROR), "error") + " and "
                + Phrases.count(count(Severity.WARNING), "warning") + " in " + Phrases.count(sets.size(), "set")
                + ", of which " + Phrases.number(passed) + " passed.";
    }

    /** Returns one section of the HTML page for each audited test set or group of files. */
    public List<AuditPage> sections() {
        return IntStream.range(0, parts.size())
                .mapToObj(i -> new AuditPage(parts.get(i), isCollection() ? "set-" + (i + 1) + "-" : ""))
                .toList();
    }

    /**
     * Returns the index of {@code audit.html}, with errors first. For each kind of finding, the index links to the
     * sections that have such findings, and says how many each section has.
     */
    public Map<FindingKind, Map<Link, Long>> index() {
        Map<FindingKind, Map<Link, Long>> index =
                new TreeMap<>(Comparator.comparing(FindingKind::severity).thenComparing(FindingKind::code));
        for (AuditPage section : sections()) {
            for (Finding finding : section.audit().findings()) {
                index.computeIfAbsent(
                                new FindingKind(finding.severity(), finding.code()), kind -> new LinkedHashMap<>())
                        .merge(new Link(section.idOf(finding.code()), section.title()), finding.times(), Long::sum);
            }
        }
        return index;
    }
}
