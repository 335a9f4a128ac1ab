package io.flipbatch.audit;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.batch.ResultSink;
import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.duplicate.EarlierInstance;
import io.flipbatch.duplicate.NormalForm;
import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.files.Input;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the errors and warnings for one data set file, for {@link DataSetAudit}. A {@link RecordAudit} checks each
 * record by itself, and this class then checks whether the record repeats an earlier record.
 *
 * <p>A rotated or mirrored board counts as a duplicate. So worker threads convert each record to a {@link NormalForm},
 * which is the same for all such copies. The normal forms are compared in input order, so that every run gives the same
 * findings.
 */
final class FileAudit implements ResultSink {
    private static final int MAX_LISTED_PER_KIND = 10_000;
    private static final int MAX_DRAWN_PER_KIND = 50;

    /**
     * A category of findings. The audit limits how many findings it lists in each category, so that a million
     * duplicates cannot hide one wrong answer.
     *
     * @param acrossFiles whether the finding is a duplicate of a record in another file, such as a training level that
     *     is also in the test file
     */
    record Kind(Severity severity, FaultCode code, boolean acrossFiles) {}

    /**
     * A summary of the findings of one category that are left out of the report because there are too many.
     *
     * @param line the line number of the first finding that was left out
     * @param message the message of that first finding
     * @param count how many findings were left out
     */
    private record Unlisted(long line, String message, LongAdder count) {}

    private final List<Input> files;
    private final int fileIndex;
    private final String name;
    private final SeenInstances seen;
    private final Map<Kind, Long> countsByKind;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Kind, Unlisted> unlisted = new LinkedHashMap<>();
    private final Map<AuditResult.Copy, Long> copies = new LinkedHashMap<>();
    private long firstUnrememberedLine;
    /**
     * The number of records that were not stored in {@link #seen} because it was full. If one of these records is
     * repeated later, the audit misses the duplicate.
     */
    private long unrememberedCount;

    private long storedSolutions;

    /**
     * Creates the audit of the file {@code files.get(fileIndex)}.
     *
     * @param seen the records of all files so far. The audits of all files share it
     * @param countsByKind the number of findings of each category so far. The audits of all files share it
     */
    FileAudit(List<Input> files, int fileIndex, SeenInstances seen, Map<Kind, Long> countsByKind) {
        this.files = files;
        this.fileIndex = fileIndex;
        this.seen = seen;
        this.countsByKind = countsByKind;
        name = files.get(fileIndex).name();
    }

    @Override
    public Part newPart(int records) {
        List<RecordAudit> audited = new ArrayList<>(records);
        return new Part() {
            @Override
            public void add(Result result) {
                audited.add(new RecordAudit(result));
            }

            @Override
            public void deliver() throws IOException {
                for (RecordAudit record : audited) {
                    for (RecordAudit.Flaw flaw : record.flaws) {
                        Kind kind = new Kind(flaw.severity(), flaw.code(), false);
                        addFinding(kind, record, flaw::message, record::evidence);
                    }
                    storedSolutions += record.hasStoredSolution ? 1 : 0;
                    checkForDuplicate(record);
                }
            }
        };
    }

    @Override
    public void end(Tally tally) {
        tally.addStoredSolutions(storedSolutions);
    }

    private void checkForDuplicate(RecordAudit record) throws IOException {
        NormalForm form = record.form;
        if (form == null) {
            return;
        }
        boolean wasFull = seen.isFull();
        // Remember the record's file index, line and id, such as "0 17 level-a", so that the warning about a later
        // duplicate can say where the original is.
        EarlierInstance earlier =
                seen.add(form, fileIndex + " " + record.line + " " + record.id).orElse(null);
        if (earlier == null) {
            if (wasFull && unrememberedCount++ == 0) {
                firstUnrememberedLine = record.line;
            }
            return;
        }
        String[] label = earlier.label().split(" ", 3);
        String file = files.get(Integer.parseInt(label[0])).name();
        copies.merge(new AuditResult.Copy(earlier.kind(), new AuditResult.Overlap(name, file)), 1L, Long::sum);
        String line = label[1];
        String id = label[2];
        String article = earlier.kind() == EarlierInstance.Kind.EXACT ? "an " : "a ";
        Supplier<String> message = () -> article + earlier.kind() + " copy of line " + line + " of "
                + SafeText.text(file) + (id.isEmpty() ? "" : ", id " + SafeText.quote(id));
        Kind kind = new Kind(Severity.WARNING, FaultCode.DUPLICATE, !file.equals(name));
        addFinding(kind, record, message, () -> record.evidenceOfDuplicate(earlier));
    }

    private void addFinding(
            Kind kind, RecordAudit record, Supplier<String> message, Supplier<@Nullable Evidence> evidence) {
        long count = countsByKind.merge(kind, 1L, Long::sum);
        if (count <= MAX_LISTED_PER_KIND) {
            Fault fault = new Fault(kind.code, record.line, 1, message.get(), record.excerpt);
            findings.add(
                    new Finding(kind.severity, name, fault, count <= MAX_DRAWN_PER_KIND ? evidence.get() : null, 1));
        } else {
            unlisted.computeIfAbsent(kind, absent -> new Unlisted(record.line, message.get(), new LongAdder()))
                    .count
                    .increment();
        }
    }

    List<Finding> findings() {
        List<Finding> all = new ArrayList<>(findings);
        unlisted.forEach((kind, rest) -> {
            String message =
                    rest.message + "; " + Phrases.number(rest.count.sum() - 1) + " more such findings are not listed";
            Fault fault = new Fault(kind.code, rest.line, 1, message, null);
            all.add(new Finding(kind.severity, name, fault, null, rest.count.sum()));
        });
        if (unrememberedCount > 0) {
            String message = "there are too many different records to remember; from here on, "
                    + Phrases.number(unrememberedCount)
                    + " were compared with the earlier ones, but not with one another";
            Fault fault = new Fault(FaultCode.NOT_COMPARED, firstUnrememberedLine, 1, message, null);
            all.add(new Finding(Severity.WARNING, name, fault));
        }
        return all;
    }

    Map<AuditResult.Copy, Long> copies() {
        return copies;
    }
}
