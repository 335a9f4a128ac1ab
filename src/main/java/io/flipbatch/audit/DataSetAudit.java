package io.flipbatch.audit;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.files.FileNames;
import io.flipbatch.input.files.Input;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.input.format.FormatChooser;
import io.flipbatch.io.FileErrors;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Audits data sets: it is the batch job, with a {@link FileAudit} for a sink.
 *
 * @param mostRemembered how many different records later ones are compared with
 */
public record DataSetAudit(ReadOptions options, long effort, int mostRemembered) {
    /** The audit so far, with the findings of these inputs added. */
    public AuditResult addTo(AuditResult audit, InputFinder inputs) throws IOException {
        List<Finding> missed = new ArrayList<>();
        inputs.unread()
                .notRead()
                .forEach(name -> missed.add(notAudited(name, "its name is of no format that is read")));
        inputs.unread().deferred().forEach(name -> missed.add(notAudited(name, "it changed less than --min-age ago")));
        List<Input> files = inputs.list();
        if (files.isEmpty() && missed.isEmpty()) {
            return audit;
        }
        List<TestReport> reports = new ArrayList<>();
        Tally total = new Tally();
        Map<AuditResult.Copy, Long> copies = new LinkedHashMap<>();
        Map<FileAudit.Kind, Long> noted = new HashMap<>();
        SolveOptions solving = new SolveOptions(options, OutputOptions.DEFAULTS, effort);
        try (Batch batch = new Batch(solving, Runtime.getRuntime().availableProcessors());
                SeenInstances seen = new SeenInstances(mostRemembered)) {
            for (int index = 0; index < files.size(); index++) {
                Input file = files.get(index);
                FileAudit sink = new FileAudit(files, index, seen, noted);
                try {
                    total.add(batch.solve(file, sink));
                    reports.add(new TestReport(file.name(), sink.findings()));
                    copies.putAll(sink.copies());
                } catch (BadInput e) {
                    if (inputs.wasNamed(file) && files.size() == 1) {
                        throw new IOException(inputs.shown().apply(file.name()) + ": " + e.getMessage(), e);
                    } else if (e instanceof BadInput.NoTable && !inputs.wasNamed(file)) {
                        missed.add(notAudited(file.name(), FileErrors.cause(e)));
                    } else {
                        reports.add(new TestReport(file.name(), List.of(Finding.unreadable(file.name(), e))));
                    }
                }
            }
        }
        Set<String> others = new TreeSet<>(audit.others());
        reports.forEach(report -> others.remove(report.name()));
        missed.forEach(finding -> others.add(finding.file()));
        return audit.with(reports, total, copies, missed, List.copyOf(others));
    }

    /** A file that was not compared may be just the one into which a level has leaked. */
    private static Finding notAudited(String name, String why) {
        return Finding.warning(
                name, FaultCode.NOT_AUDITED, why + "; if it holds no levels, leave it out with --exclude");
    }

    /**
     * Whether a set holds data sets and no judge's test. Names cannot always tell: {@code input/levels.txt} is named
     * like a test whose key is missing.
     */
    public boolean isOnlyData(TestSet set) {
        if (set.tests().isEmpty()) {
            return set.others().stream().anyMatch(FileNames::isData);
        }
        return set.tests().stream().allMatch(test -> isData(set.store(), test));
    }

    private boolean isData(Store store, TestFiles test) {
        InputFormat format = FileNames.format(test.input());
        if (format != null || !test.keys().isEmpty()) {
            return format != null && format != InputFormat.JUDGE;
        }
        try (InputStream bytes = store.open(test.input())) {
            int validLead = 0;
            for (Chunk chunk : FormatChooser.open(test.input(), bytes, options, BlockLimits.DEFAULT)
                    .nextWindow()) {
                for (int i = 0; i < chunk.size(); i++) {
                    ParsedRecord entry = chunk.read(i);
                    validLead += entry instanceof ParsedRecord.Valid ? 1 : entry == null ? 0 : -1;
                }
            }
            // Some lines of a judge's input pass for records, but not most.
            return validLead > 0;
        } catch (IOException | UncheckedIOException notData) {
            return false;
        }
    }
}
