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
import java.util.stream.Stream;

/**
 * Audits data sets, such as CSV files of levels. It solves the records as {@code flipbatch solve} does, but passes the
 * results to a {@link FileAudit} instead of writing them.
 *
 * @param effort the number of search steps that one board may take
 * @param maxRemembered how many different records are remembered in order to find duplicates
 */
public record DataSetAudit(ReadOptions options, long effort, int maxRemembered) {
    /** Audits the input files, and returns a copy of {@code audit} with their findings added. */
    public AuditResult addTo(AuditResult audit, InputFinder inputs) throws IOException {
        List<Finding> notAuditedFiles = new ArrayList<>();
        for (String name : inputs.unread().notRead()) {
            notAuditedFiles.add(notAudited(name, "its name does not show a supported format"));
        }
        for (String name : inputs.unread().deferred()) {
            notAuditedFiles.add(notAudited(name, "it changed less than --min-age ago"));
        }
        List<Input> files = inputs.list();
        if (files.isEmpty() && notAuditedFiles.isEmpty()) {
            return audit;
        }
        List<TestReport> reports = new ArrayList<>();
        Tally total = new Tally();
        Map<AuditResult.Copy, Long> copies = new LinkedHashMap<>();
        Map<FileAudit.Kind, Long> countsByKind = new HashMap<>();
        SolveOptions solving = new SolveOptions(options, OutputOptions.DEFAULTS, effort);
        try (Batch batch = new Batch(solving, Runtime.getRuntime().availableProcessors());
                SeenInstances seen = new SeenInstances(maxRemembered)) {
            for (int index = 0; index < files.size(); index++) {
                Input file = files.get(index);
                FileAudit sink = new FileAudit(files, index, seen, countsByKind);
                try {
                    total.add(batch.solve(file, sink));
                    reports.add(new TestReport(file.name(), sink.findings()));
                    copies.putAll(sink.copies());
                } catch (BadInput e) {
                    if (inputs.wasNamed(file) && files.size() == 1) {
                        throw new IOException(inputs.displayNames().apply(file.name()) + ": " + e.getMessage(), e);
                    } else if (e instanceof BadInput.NoTable && !inputs.wasNamed(file)) {
                        notAuditedFiles.add(notAudited(file.name(), FileErrors.cause(e)));
                    } else {
                        reports.add(new TestReport(file.name(), List.of(Finding.unreadable(file.name(), e))));
                    }
                }
            }
        }
        Set<String> others = new TreeSet<>(audit.otherFiles());
        reports.forEach(report -> others.remove(report.name()));
        notAuditedFiles.forEach(finding -> others.add(finding.file()));
        return new AuditResult(
                audit.problem(),
                Stream.concat(audit.tests().stream(), reports.stream()).toList(),
                audit.strength(),
                total,
                copies,
                Stream.concat(audit.setFindings().stream(), notAuditedFiles.stream())
                        .toList(),
                List.copyOf(others),
                audit.unusedTests(),
                audit.solutions(),
                audit.strict());
    }

    /**
     * Returns the warning for a file that was skipped. The user must be told, because the skipped file may be the very
     * file that holds a duplicate level.
     */
    private static Finding notAudited(String name, String why) {
        return Finding.warning(
                name, FaultCode.NOT_AUDITED, why + "; if it holds no levels, leave it out with --exclude");
    }

    /**
     * Returns whether a folder or zip holds only data sets, and no tests for an online judge. File names do not always
     * settle this: {@code input/levels.txt} could be a data set, or a test whose answer key is missing. In such a case
     * the file's content is read.
     */
    public boolean isOnlyData(TestSet set) {
        if (set.tests().isEmpty()) {
            return set.otherFiles().stream().anyMatch(FileNames::isData);
        }
        return set.tests().stream().allMatch(test -> isData(set.store(), test));
    }

    private boolean isData(Store store, TestFiles test) {
        InputFormat format = FileNames.format(test.input());
        if (format != null || !test.keys().isEmpty()) {
            return format != null && format != InputFormat.JUDGE;
        }
        try (InputStream bytes = store.open(test.input())) {
            int validMinusRejected = 0;
            for (Chunk chunk : FormatChooser.open(test.input(), bytes, options, List.of(), BlockLimits.DEFAULT)
                    .nextBlock()) {
                for (int i = 0; i < chunk.size(); i++) {
                    ParsedRecord record = chunk.read(i);
                    if (record != null) {
                        validMinusRejected += record instanceof ParsedRecord.Valid ? 1 : -1;
                    }
                }
            }
            // A few lines of a judge's input may happen to be valid records, so the file counts as a data set only if
            // most of its records are valid.
            return validMinusRejected > 0;
        } catch (IOException | UncheckedIOException notData) {
            return false;
        }
    }
}
