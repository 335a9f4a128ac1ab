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
 * The totals of one run of {@code audit}, from which all its reports start. It also renders {@code audit.html}.
 *
 * @param source the paths that the user named on the command line
 * @param parts the result for each test set, and for the files that are in no set
 */
public record AuditOverview(String source, List<AuditPart> parts) {
    /** One line in the page's index of findings. It stands for all the findings that have this severity and code. */
    public record FindingKind(Severity severity, FaultCode code) {}

    /** A link from the page's index of findings to the heading with this HTML id. */
    public record Link(String id, String title) {}

    public byte[] render() {
        return Templates.render("audit.jte", this);
    }

    /**
     * Returns whether the audit covered several test sets or groups of files, or found its only set in a subfolder. The
     * reports then put the set's path before each file name, as in {@code 2138/1.in}.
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

    /** Returns the page's index of findings, with errors first. It counts the findings of each kind in each section. */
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
