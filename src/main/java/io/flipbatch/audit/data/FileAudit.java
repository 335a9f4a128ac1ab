package io.flipbatch.audit.data;

import static java.util.Objects.requireNonNull;

import io.flipbatch.audit.DataFigures;
import io.flipbatch.audit.DataFigures.Figure;
import io.flipbatch.audit.Evidence;
import io.flipbatch.audit.Finding;
import io.flipbatch.audit.Severity;
import io.flipbatch.batch.duplicate.SeenInstances;
import io.flipbatch.batch.duplicate.Twin;
import io.flipbatch.batch.output.Check;
import io.flipbatch.batch.output.Result;
import io.flipbatch.input.Entry;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.problem.fault.Excerpt;
import io.flipbatch.problem.fault.Fault;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns one file's records, in their order, into findings and figures. */
final class FileAudit {
    /** The findings of one kind that are not listed. The first of them stands for all. */
    private record Unlisted(Fault first, long count) {}

    private final List<DataFile> files;
    private final int index;
    private final String name;
    private final SeenInstances seen;
    private final Quota quota;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Quota.Kind, Unlisted> unlisted = new LinkedHashMap<>();
    private final DataFigures figures = new DataFigures();
    private long firstForgotten;
    private long forgotten;

    FileAudit(List<DataFile> files, int index, SeenInstances seen, Quota quota) {
        this.files = files;
        this.index = index;
        this.seen = seen;
        this.quota = quota;
        name = files.get(index).name();
    }

    void add(SolvedRecord record) throws IOException {
        figures.add(Figure.RECORDS, 1);
        Entry entry = record.result().entry();
        if (entry instanceof Entry.Rejected rejected) {
            Code code = code(rejected.fault().kind());
            note(
                    new Quota.Kind(Severity.ERROR, code, false),
                    () -> new Fault(
                            code, entry.line(), 1, rejected.fault().reason(), new Excerpt("", rejected.text(), "")),
                    () -> null);
        } else if (entry instanceof Entry.Valid valid) {
            checkAnswer(valid, record.result());
            checkForTwin(valid, record);
        }
    }

    private void checkAnswer(Entry.Valid record, Result result) {
        Outcome outcome = requireNonNull(result.outcome());
        Supplier<@Nullable Evidence> evidence = () -> Evidence.of(record.instance(), outcome);
        figures.add(Figure.CHECKED, result.check() == Check.NONE ? 0 : 1);
        if (result.check() == Check.WRONG) {
            figures.add(Figure.WRONG, 1);
            note(Severity.ERROR, Code.WRONG_ANSWER, record, requireNonNull(result.reason()), evidence);
        } else if (outcome instanceof Outcome.Unproven && record.expected().isPresent()) {
            note(Severity.ERROR, Code.UNPROVEN, record, requireNonNull(result.reason()), () -> null);
        }
        if (outcome instanceof Outcome.Unsolvable && result.check() != Check.OK) {
            figures.add(Figure.UNSOLVABLE, 1);
            note(Severity.WARNING, Code.UNSOLVABLE, record, "no moves reach the goal", evidence);
        } else if (outcome instanceof Outcome.Solved solved && solved.minimum() == 0) {
            figures.add(Figure.ALREADY_SOLVED, 1);
            note(Severity.WARNING, Code.ALREADY_SOLVED, record, "the start is the goal", evidence);
        }
    }

    private void checkForTwin(Entry.Valid record, SolvedRecord solved) throws IOException {
        boolean wasFull = seen.isFull();
        Twin twin = seen.add(requireNonNull(solved.form()), index + " " + record.line() + " " + solved.id())
                .orElse(null);
        if (twin == null) {
            if (wasFull && forgotten++ == 0) {
                firstForgotten = record.line();
            }
            return;
        }
        String[] label = twin.label().split(" ", 3);
        String file = files.get(Integer.parseInt(label[0])).name();
        figures.addDuplicate(twin.kind(), name, file);
        note(
                new Quota.Kind(Severity.WARNING, Code.DUPLICATE, !file.equals(name)),
                () -> new Fault(
                        Code.DUPLICATE,
                        record.line(),
                        1,
                        (twin.kind() == Twin.Kind.EXACT ? "an " : "a ") + twin.kind() + " copy of line " + label[1]
                                + " of " + Visible.text(file)
                                + (label[2].isEmpty() ? "" : ", id " + Visible.quote(label[2])),
                        null),
                () -> Evidence.ofTwins(record.instance(), twin));
    }

    private void note(
            Severity severity, Code code, Entry record, String message, Supplier<@Nullable Evidence> evidence) {
        note(new Quota.Kind(severity, code, false), () -> new Fault(code, record.line(), 1, message, null), evidence);
    }

    private void note(Quota.Kind kind, Supplier<Fault> fault, Supplier<@Nullable Evidence> evidence) {
        if (quota.claim(kind)) {
            findings.add(
                    new Finding(kind.severity(), name, fault.get(), quota.allowsPicture(kind) ? evidence.get() : null));
        } else if (unlisted.computeIfPresent(kind, (same, so) -> new Unlisted(so.first, so.count + 1)) == null) {
            unlisted.put(kind, new Unlisted(fault.get(), 0));
        } else {
            figures.add(kind.severity() == Severity.ERROR ? Figure.UNLISTED_ERRORS : Figure.UNLISTED_WARNINGS, 1);
        }
    }

    List<Finding> findings() {
        List<Finding> all = new ArrayList<>(findings);
        unlisted.forEach((kind, rest) -> {
            String message =
                    rest.first.message() + "; " + Words.number(rest.count) + " more such findings are not listed";
            all.add(new Finding(
                    kind.severity(), name, new Fault(kind.code(), rest.first.line(), 1, message, null), null));
        });
        if (forgotten > 0) {
            String message = "there are too many different records to remember; from here on, "
                    + Words.number(forgotten) + " were compared with the earlier ones, but not with one another";
            all.add(Finding.warning(name, new Fault(Code.NOT_COMPARED, firstForgotten, 1, message, null)));
        }
        return all;
    }

    DataFigures figures() {
        return figures;
    }

    private static Code code(Cause cause) {
        return switch (cause) {
            case BAD_SYMBOL, UNKNOWN_PUZZLE, BROKEN_QUOTING, BROKEN_JSON, WRONG_ENCODING -> Code.BAD_SYMBOL;
            case WRONG_LENGTH, SPREADSHEET_DAMAGE -> Code.WRONG_LENGTH;
            case MISSING_CELL -> Code.MISSING_DATA;
            case EXTRA_CELL, UNNAMED_TARGET, STRAY_HEADER -> Code.EXTRA_DATA;
            case BAD_NUMBER -> Code.BAD_NUMBER;
            case OUT_OF_RANGE -> Code.OUT_OF_RANGE;
        };
    }
}
