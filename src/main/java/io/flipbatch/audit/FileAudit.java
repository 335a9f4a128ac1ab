package io.flipbatch.audit;

import static java.util.Objects.requireNonNull;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.batch.ResultSink;
import io.flipbatch.batch.result.AnswerCheck;
import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.duplicate.EarlierInstance;
import io.flipbatch.duplicate.NormalForm;
import io.flipbatch.duplicate.SeenInstances;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.files.Input;
import io.flipbatch.problem.read.Excerpt;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns one file's results into findings. Records are brought into their normal form in parallel, and then compared
 * with the earlier ones in input order, so the findings are the same on every run.
 */
final class FileAudit implements ResultSink {
    private static final int LONGEST_ID = 40;
    private static final int MOST_LISTED = 10_000;
    private static final int MOST_PICTURED = 50;

    /**
     * A kind of finding. The audit lists only so many of each, so that a million duplicates cannot crowd out one wrong
     * answer, or one record that leaked from another file.
     */
    record Kind(Severity severity, FaultCode code, boolean acrossFiles) {}

    /** What the audit needs of a record after its chunk is gone. A rejected record has no form. */
    private record SolvedRecord(
            Result result,
            String id,
            boolean hasAttempt,
            @Nullable NormalForm form) {}

    /** The findings of one kind that are not listed. The first of them stands for all. */
    private record Unlisted(long line, String message, long more) {}

    private final List<Input> files;
    private final int index;
    private final String name;
    private final SeenInstances seen;
    private final Map<Kind, Long> noted;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Kind, Unlisted> unlisted = new LinkedHashMap<>();
    private final Map<AuditResult.Copy, Long> copies = new LinkedHashMap<>();
    private long firstForgotten;
    private long forgotten;
    private long storedSolutions;

    /** {@code seen} and {@code noted}, the count of each kind, are shared by all the files. */
    FileAudit(List<Input> files, int index, SeenInstances seen, Map<Kind, Long> noted) {
        this.files = files;
        this.index = index;
        this.seen = seen;
        this.noted = noted;
        name = files.get(index).name();
    }

    @Override
    public Part newPart(int records) {
        List<SolvedRecord> solved = new ArrayList<>(records);
        return new Part() {
            @Override
            public void add(Result result) {
                NormalForm form =
                        result.entry() instanceof ParsedRecord.Valid valid ? new NormalForm(valid.instance()) : null;
                solved.add(new SolvedRecord(
                        result,
                        result.entry().id().head(LONGEST_ID),
                        !result.attempt().isEmpty(),
                        form));
            }

            @Override
            public void deliver() throws IOException {
                for (SolvedRecord record : solved) {
                    check(record);
                }
            }
        };
    }

    @Override
    public void end(Tally tally) {
        tally.addStoredSolutions(storedSolutions);
    }

    private void check(SolvedRecord record) throws IOException {
        ParsedRecord entry = record.result().entry();
        if (entry instanceof ParsedRecord.Valid valid) {
            checkAnswer(valid, record.result());
            checkAttempt(valid, record);
            checkForTwin(valid, record);
        } else {
            BadRecord fault = ((ParsedRecord.Rejected) entry).fault();
            note(Severity.ERROR, fault.kind().general(), entry, fault.reason(), () -> null);
        }
    }

    private void checkAnswer(ParsedRecord.Valid record, Result result) {
        Outcome outcome = requireNonNull(result.outcome());
        Supplier<@Nullable Evidence> evidence = () -> Evidence.of(record.instance(), outcome);

        if (result.check() == AnswerCheck.WRONG) {
            note(Severity.ERROR, FaultCode.WRONG_ANSWER, record, requireNonNull(result.reason()), evidence);
        } else if (outcome instanceof Outcome.Unproven && record.expected().isPresent()) {
            note(Severity.ERROR, FaultCode.UNPROVEN, record, requireNonNull(result.reason()), () -> null);
        }
        if (outcome instanceof Outcome.Unsolvable && result.check() != AnswerCheck.OK) {
            note(Severity.WARNING, FaultCode.UNSOLVABLE, record, "no moves reach the goal", evidence);
        } else if (outcome instanceof Outcome.Solved solved && solved.minimum() == 0) {
            note(Severity.WARNING, FaultCode.ALREADY_SOLVED, record, "the start is the goal", evidence);
        }
    }

    /** In a data set that is audited, an attempt is a stored solution, and so should be a shortest one. */
    private void checkAttempt(ParsedRecord.Valid record, SolvedRecord solved) {
        Grade grade = solved.result().grade();
        Outcome outcome = requireNonNull(solved.result().outcome());
        Supplier<@Nullable Evidence> evidence = () -> Evidence.of(record.instance(), outcome);
        if (grade == null || (!solved.hasAttempt() && outcome instanceof Outcome.Unsolvable)) {
            return;
        }
        storedSolutions += solved.hasAttempt() ? 1 : 0;
        if (!grade.isOk() && !solved.hasAttempt()) {
            note(Severity.WARNING, FaultCode.MISSING_ANSWER, record, "no solution is stored", evidence);
        } else if (!grade.isOk()) {
            String fault = switch (grade.verdict()) {
                case UNREADABLE -> "cannot be read: " + solved.result().why();
                case ILLEGAL -> "has a move that the board does not have; check --notation and --origin";
                default -> "does not solve the level";
            };
            note(Severity.ERROR, FaultCode.WRONG_ATTEMPT, record, "the stored solution " + fault, evidence);
        } else if (grade.extra().orElse(0) > 0) {
            String message =
                    "the stored solution has " + Phrases.count(grade.extra().getAsInt(), "move") + " more than the "
                            + outcome.answer().orElseThrow() + " needed";
            note(Severity.WARNING, FaultCode.LONG_ATTEMPT, record, message, evidence);
        }
    }

    private void checkForTwin(ParsedRecord.Valid record, SolvedRecord solved) throws IOException {
        boolean wasFull = seen.isFull();
        EarlierInstance twin = seen.add(requireNonNull(solved.form()), index + " " + record.line() + " " + solved.id())
                .orElse(null);
        if (twin == null) {
            if (wasFull && forgotten++ == 0) {
                firstForgotten = record.line();
            }
            return;
        }
        String[] label = twin.label().split(" ", 3);
        String file = files.get(Integer.parseInt(label[0])).name();
        copies.merge(new AuditResult.Copy(twin.kind(), new AuditResult.Overlap(name, file)), 1L, Long::sum);
        Supplier<String> message = () ->
                (twin.kind() == EarlierInstance.Kind.EXACT ? "an " : "a ") + twin.kind() + " copy of line " + label[1]
                        + " of " + SafeText.text(file) + (label[2].isEmpty() ? "" : ", id " + SafeText.quote(label[2]));
        Kind kind = new Kind(Severity.WARNING, FaultCode.DUPLICATE, !file.equals(name));
        note(kind, record, message, () -> Evidence.ofTwins(record.instance(), twin));
    }

    private void note(
            Severity severity,
            FaultCode code,
            ParsedRecord record,
            String message,
            Supplier<@Nullable Evidence> evidence) {
        note(new Kind(severity, code, false), record, () -> message, evidence);
    }

    private void note(Kind kind, ParsedRecord record, Supplier<String> message, Supplier<@Nullable Evidence> evidence) {
        long count = noted.merge(kind, 1L, Long::sum);
        if (count <= MOST_LISTED) {
            Excerpt excerpt =
                    record instanceof ParsedRecord.Rejected rejected ? new Excerpt("", rejected.text(), "") : null;
            Fault fault = new Fault(kind.code, record.line(), 1, message.get(), excerpt);
            findings.add(new Finding(kind.severity, name, fault, count <= MOST_PICTURED ? evidence.get() : null));
        } else {
            unlisted.compute(
                    kind,
                    (same, old) -> old == null
                            ? new Unlisted(record.line(), message.get(), 0)
                            : new Unlisted(old.line, old.message, old.more + 1));
        }
    }

    List<Finding> findings() {
        List<Finding> all = new ArrayList<>(findings);
        unlisted.forEach((kind, rest) -> {
            String message = rest.message + "; " + Phrases.number(rest.more) + " more such findings are not listed";
            Fault fault = new Fault(kind.code, rest.line, 1, message, null);
            all.add(new Finding(kind.severity, name, fault, null, 1 + rest.more));
        });
        if (forgotten > 0) {
            String message = "there are too many different records to remember; from here on, "
                    + Phrases.number(forgotten) + " were compared with the earlier ones, but not with one another";
            all.add(new Finding(
                    Severity.WARNING, name, new Fault(FaultCode.NOT_COMPARED, firstForgotten, 1, message, null)));
        }
        return all;
    }

    Map<AuditResult.Copy, Long> copies() {
        return copies;
    }
}
