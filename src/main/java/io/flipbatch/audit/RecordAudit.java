package io.flipbatch.audit;

import static java.util.Objects.requireNonNull;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.batch.result.AnswerCheck;
import io.flipbatch.batch.result.Result;
import io.flipbatch.duplicate.EarlierInstance;
import io.flipbatch.duplicate.NormalForm;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.problem.read.Excerpt;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks one solved record of a data set, and keeps only what {@link FileAudit} needs in order to report it. The audits
 * of a whole block of records are in memory at once, so a board is kept only if it is small enough to draw.
 */
final class RecordAudit {
    private static final int MAX_ID_LENGTH = 40;

    /** Something that is wrong with the record. It becomes a {@link Finding}, unless there are too many to list. */
    record Flaw(Severity severity, FaultCode code, String message) {}

    private record DrawableBoard(Instance instance, Outcome outcome) {}

    final long line;
    final String id;
    final List<Flaw> flaws = new ArrayList<>();
    boolean hasStoredSolution;

    /**
     * The board in a standard orientation, for finding rotated or mirrored duplicates. Null if the record is invalid.
     */
    @Nullable
    NormalForm form;

    /** The text of an invalid record, to show in the report. Null if the record is valid. */
    @Nullable
    Excerpt excerpt;

    private @Nullable DrawableBoard board;

    RecordAudit(Result result) {
        line = result.line();
        id = result.parsedRecord().id().head(MAX_ID_LENGTH);
        if (result.parsedRecord() instanceof ParsedRecord.Valid valid) {
            Outcome outcome = requireNonNull(result.outcome());
            form = new NormalForm(valid.instance());
            board = Evidence.isSmall(valid.instance()) ? new DrawableBoard(valid.instance(), outcome) : null;
            checkAnswer(valid, result, outcome);
            checkAttempt(result, outcome);
        } else if (result.parsedRecord() instanceof ParsedRecord.Rejected rejected) {
            excerpt = new Excerpt("", rejected.text(), "");
            error(rejected.fault().kind().general(), rejected.fault().reason());
        }
    }

    private void checkAnswer(ParsedRecord.Valid record, Result result, Outcome outcome) {
        if (result.check() == AnswerCheck.WRONG) {
            error(FaultCode.WRONG_ANSWER, requireNonNull(result.attentionReason()));
        } else if (outcome instanceof Outcome.Unproven && record.expected().isPresent()) {
            error(FaultCode.UNPROVEN, requireNonNull(result.attentionReason()));
        }
        if (outcome instanceof Outcome.Unsolvable && result.check() != AnswerCheck.OK) {
            warning(FaultCode.UNSOLVABLE, "no moves reach the goal");
        } else if (outcome instanceof Outcome.Solved solved && solved.minimum() == 0) {
            warning(FaultCode.ALREADY_SOLVED, "the start is the goal");
        }
    }

    /**
     * Checks the moves that a record stores in its attempt column. An audit treats those moves as the level's official
     * solution, so they should solve the level in as few moves as possible.
     */
    private void checkAttempt(Result result, Outcome outcome) {
        Grade grade = result.grade();
        hasStoredSolution = grade != null && !result.attempt().isEmpty();
        if (grade == null || (!hasStoredSolution && outcome instanceof Outcome.Unsolvable)) {
            return;
        }
        if (!grade.isOk() && !hasStoredSolution) {
            warning(FaultCode.MISSING_ANSWER, "no solution is stored");
        } else if (!grade.isOk()) {
            String fault = switch (grade.verdict()) {
                case UNREADABLE -> "cannot be read: " + result.why();
                case ILLEGAL -> "has a move that the board does not have; check --notation and --origin";
                default -> "does not solve the level";
            };
            error(FaultCode.WRONG_ATTEMPT, "the stored solution " + fault);
        } else if (grade.extra().orElse(0) > 0) {
            warning(
                    FaultCode.LONG_ATTEMPT,
                    "the stored solution has " + Phrases.count(grade.extra().getAsInt(), "move") + " more than the "
                            + outcome.answer().orElseThrow() + " needed");
        }
    }

    private void error(FaultCode code, String message) {
        flaws.add(new Flaw(Severity.ERROR, code, message));
    }

    private void warning(FaultCode code, String message) {
        flaws.add(new Flaw(Severity.WARNING, code, message));
    }

    /**
     * Returns a picture of the board's solution, or of the proof that it has none. Returns null if there is no picture.
     */
    @Nullable
    Evidence evidence() {
        return board == null ? null : Evidence.of(board.instance(), board.outcome());
    }

    /** Returns a picture of the board beside the earlier board that it repeats, or null if the board is too large. */
    @Nullable
    Evidence evidenceOfDuplicate(EarlierInstance earlier) {
        if (board == null) {
            return null;
        }
        Instance instance = board.instance();
        return new Evidence.Duplicate(instance.puzzle(), earlier.start(instance), instance.start());
    }
}
