package io.flipbatch.batch.result;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.FieldValues;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.attempt.ExplainedGrade;
import io.flipbatch.puzzle.attempt.Grade;
import io.flipbatch.text.Span;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The result of solving, checking and grading one record. */
public final class Result {
    // This class is not a Java record, and its fields are not final, because Java 17 on ARM processors creates objects
    // with final fields more slowly. One result is created for every input record.
    private ParsedRecord parsedRecord;
    private @Nullable Outcome outcome;
    private AnswerCheck check;
    private @Nullable ExplainedGrade explainedGrade;

    public Result(
            ParsedRecord parsedRecord, @Nullable Outcome outcome, AnswerCheck check, @Nullable ExplainedGrade review) {
        this.parsedRecord = parsedRecord;
        this.outcome = outcome;
        this.check = check;
        this.explainedGrade = review;
    }

    public ParsedRecord parsedRecord() {
        return parsedRecord;
    }

    public long line() {
        return parsedRecord.line();
    }

    /**
     * Returns the text of the record's attempt, which is a player's proposed solution. The text points into the
     * reader's buffer, so it is valid only until the next records are read.
     */
    public Span attempt() {
        return FieldValues.value(parsedRecord.fields().get(Role.ATTEMPT));
    }

    /** Returns what the solver found, or null if the record was rejected. */
    public @Nullable Outcome outcome() {
        return outcome;
    }

    public AnswerCheck check() {
        return check;
    }

    @Nullable
    public ExplainedGrade explainedGrade() {
        return explainedGrade;
    }

    /** Returns the grade of the attempt, or null if there is no attempt to grade. */
    public @Nullable Grade grade() {
        return explainedGrade == null ? null : explainedGrade.grade();
    }

    /**
     * Returns how far a player's attempt is from solving the board: the fewest further moves needed after the player's
     * own moves. It applies only to an attempt whose moves are legal. The result is not cached, so each call runs the
     * solver.
     */
    public OptionalInt movesLeft() {
        return explainedGrade == null
                ? OptionalInt.empty()
                : explainedGrade.movesLeft().get();
    }

    /**
     * Returns what is wrong with the player's attempt. Returns "" if the attempt is graded "ok", or if there is no
     * attempt.
     */
    public String why() {
        return explainedGrade == null ? "" : explainedGrade.why();
    }

    /** Returns the reason why the record needs a person's attention, or null if it needs none. */
    public @Nullable String attentionReason() {
        if (parsedRecord instanceof ParsedRecord.Rejected rejected) {
            return rejected.fault().reason();
        }
        if (check == AnswerCheck.WRONG && parsedRecord instanceof ParsedRecord.Valid valid) {
            String truth = outcome instanceof Outcome.Unproven unproven
                    ? "there is a solution, of between " + unproven.atLeast() + " and " + unproven.atMost() + " moves"
                    : "the right answer is " + requireNonNull(outcome).answer().getAsInt();
            return "expected " + valid.expected().orElseThrow() + ", but " + truth;
        }
        if (outcome instanceof Outcome.Unproven unproven) {
            OptionalLong effort = unproven.effort();
            return "the board is solvable in between " + unproven.atLeast() + " and " + unproven.atMost()
                    + " moves, but proving its minimum "
                    + (effort.isPresent() ? "needs about --effort " + effort.getAsLong() : "is beyond any effort");
        }
        return null;
    }
}
