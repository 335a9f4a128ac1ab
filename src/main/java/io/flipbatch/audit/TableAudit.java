package io.flipbatch.audit;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.RecordConcern;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.output.OutputOptions;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.Records;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.problem.fault.Excerpt;
import io.flipbatch.problem.fault.Fault;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Audits a table's {@code expected} column, through the batch job. */
final class TableAudit {
    /** Past this many findings in a table, the rest are only counted. */
    private static final int MOST_FINDINGS = 10_000;

    private static final int MOST_PICTURES = 50;

    /** A table's report, and the number of its records. */
    record Result(TestReport report, long records) {}

    private final String name;
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable Fault firstUnlisted;
    private long unlisted;

    private TableAudit(String name) {
        this.name = name;
    }

    /**
     * Audits a file, if it is a table with an expected column.
     *
     * @throws BadInput if it cannot be read as a whole
     */
    static Optional<Result> audit(Store store, String name, ReadOptions options) throws IOException {
        SolveOptions solving = new SolveOptions(options, OutputOptions.DEFAULTS, Instance.DEFAULT_EFFORT);
        try (InputStream bytes = store.open(name);
                Batch batch = new Batch(solving, Runtime.getRuntime().availableProcessors())) {
            Records records = batch.open(name, bytes);
            if (!records.format().hasExpected()) {
                return Optional.empty();
            }
            TableAudit audit = new TableAudit(name);
            Tally tally = batch.solve(name, records, OutputStream.nullOutputStream(), audit::add);
            return Optional.of(new Result(
                    TestReport.of(name, audit.findings()), tally.counts().records()));
        }
    }

    private void add(RecordConcern concern) {
        Fault fault = new Fault(code(concern), concern.line(), 1, concern.reason(), excerpt(concern));
        if (findings.size() == MOST_FINDINGS) {
            firstUnlisted = requireNonNullElse(firstUnlisted, fault);
            unlisted++;
        } else if (concern instanceof RecordConcern.Mismatched wrong && findings.size() < MOST_PICTURES) {
            findings.add(new Finding(Severity.ERROR, name, fault, Evidence.of(wrong.instance(), wrong.outcome())));
        } else {
            findings.add(Finding.error(name, fault));
        }
    }

    private static @Nullable Excerpt excerpt(RecordConcern concern) {
        return concern instanceof RecordConcern.Rejected rejected
                ? new Excerpt("", rejected.record().text(), "")
                : null;
    }

    private List<Finding> findings() {
        if (firstUnlisted != null) {
            String message = "from here on, " + Words.count(unlisted, "more record")
                    + " need attention; 'flipbatch solve' lists all";
            findings.add(Finding.error(name, new Fault(firstUnlisted.code(), firstUnlisted.line(), 1, message, null)));
        }
        return findings;
    }

    private static Code code(RecordConcern concern) {
        if (!(concern instanceof RecordConcern.Rejected rejected)) {
            return concern instanceof RecordConcern.Mismatched ? Code.WRONG_ANSWER : Code.UNPROVEN;
        }
        return switch (rejected.record().fault().kind()) {
            case BAD_SYMBOL, UNKNOWN_PUZZLE, BROKEN_QUOTING, BROKEN_JSON, WRONG_ENCODING -> Code.BAD_SYMBOL;
            case WRONG_LENGTH, SPREADSHEET_DAMAGE -> Code.WRONG_LENGTH;
            case MISSING_CELL -> Code.MISSING_DATA;
            case EXTRA_CELL, UNNAMED_TARGET, STRAY_HEADER -> Code.EXTRA_DATA;
            case BAD_NUMBER -> Code.BAD_NUMBER;
            case OUT_OF_RANGE -> Code.OUT_OF_RANGE;
        };
    }
}
