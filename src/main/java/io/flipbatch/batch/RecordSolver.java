package io.flipbatch.batch;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.result.AnswerCheck;
import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.ExampleRecord;
import io.flipbatch.batch.stats.GroupTally;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.ExplainedGrade;
import io.flipbatch.puzzle.attempt.Grader;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Solves the records of one input, and adds their counts and timings to a {@link Tally}. It is not thread-safe, so
 * {@link Batch} and the Spark job create a solver for each thread.
 */
public final class RecordSolver {
    /**
     * How many records of each puzzle are timed before sampling begins. After that many records, only a sample of the
     * small boards is timed, because reading the clock costs as much as solving a small board.
     */
    private static final int ALWAYS_TIMED = 1000;

    /**
     * The most cells that a board may have to count as small. To save calls to the clock, the solving time is measured
     * for only a sample of the small boards, but for every larger board.
     */
    private static final int SMALL_CELLS = 256;
    /**
     * The sampling interval for solving times: every 61st small board is timed. The interval is a prime, so that it is
     * unlikely to line up with a repeating pattern in the input file.
     */
    private static final int SAMPLE_EVERY = 61;

    /** A record's id is cut to this length when the record is shown as an example in a summary. */
    private static final int ID_LENGTH = 60;

    private static final Counts ONE_REJECTED = new Counts(0, 0, 0, 1, 0);
    private static final Counts ONE_MISMATCHED = new Counts(0, 0, 0, 0, 1);

    private final Tally tally = new Tally();
    private final String input;
    private final long effort;
    private final @Nullable Grader grader;
    private final @Nullable GroupTally groups;
    private final DoubleConsumer proofListener = this::proofAdvanced;
    private long line;

    private volatile @Nullable RunningProof proof;

    public RecordSolver(String input, SolveOptions options) {
        this.input = input;
        effort = options.effort();
        ReadOptions read = options.read();
        grader = read.hasAttempts() ? new Grader(read.moves(), read.boardEncoding(), effort) : null;
        String groupBy = options.output().groupBy();
        groups = groupBy == null ? null : tally.groupsBy(groupBy);
    }

    /**
     * Solves, checks and grades a valid record, or counts a rejected record.
     *
     * @throws java.io.UncheckedIOException if the record's value for {@code --group-by} cannot be counted
     */
    public Result solve(ParsedRecord parsed) {
        Result result = parsed instanceof ParsedRecord.Valid record
                ? solveValid(record)
                : reject((ParsedRecord.Rejected) parsed);
        if (groups != null) {
            groups.add(result);
        }
        return result;
    }

    private Result solveValid(ParsedRecord.Valid record) {
        PuzzleTally puzzle = tally.forPuzzle(record.puzzle().name());
        Outcome outcome = solveAndTime(record, puzzle);
        AnswerCheck check = AnswerCheck.of(outcome, record.expected());
        Result result = new Result(record, outcome, check, gradeAttempt(record, outcome));
        puzzle.add(record, outcome);
        if (check != AnswerCheck.NONE) {
            tally.addChecked(1);
        }
        if (check == AnswerCheck.WRONG) {
            puzzle.add(ONE_MISMATCHED);
            tally.mismatches().add(1, example(record, requireNonNull(result.attentionReason())));
        }
        return result;
    }

    private Outcome solveAndTime(ParsedRecord.Valid record, PuzzleTally puzzle) {
        Size size = record.size();
        long seen = puzzle.valid();
        boolean sampled = seen >= ALWAYS_TIMED && size.cells() <= SMALL_CELLS;
        boolean timed = !sampled || seen % SAMPLE_EVERY == 0;
        long start = timed ? System.nanoTime() : 0;
        Outcome outcome =
                record.applyProblemRules(sampled ? record.instance().solve(effort) : solveWithProgress(record));
        if (timed) {
            puzzle.solveNanos().add(System.nanoTime() - start, sampled ? SAMPLE_EVERY : 1);
        }
        return outcome;
    }

    /** Solves a record. If the search takes long, its progress is published for the progress display. */
    private Outcome solveWithProgress(ParsedRecord.Valid record) {
        line = record.line();
        Outcome outcome = record.instance().solve(effort, proofListener);
        proof = null;
        return outcome;
    }

    private void proofAdvanced(double share) {
        RunningProof before = proof;
        proof = new RunningProof(line, before == null ? System.nanoTime() : before.since(), share);
    }

    /**
     * Returns the progress of the search for the current board's shortest solution, or empty if no search is reporting
     * progress. Any thread may call this method.
     */
    public Optional<RunningProof> runningProof() {
        return Optional.ofNullable(proof);
    }

    private @Nullable ExplainedGrade gradeAttempt(ParsedRecord.Valid record, Outcome outcome) {
        if (grader == null) {
            return null;
        }
        Span attempt = FieldValues.value(record.fields().get(Role.ATTEMPT));
        ExplainedGrade review = grader.gradeAndExplain(record.instance(), outcome, attempt);
        tally.attempts().add(review, outcome);
        return review;
    }

    private Result reject(ParsedRecord.Rejected record) {
        Puzzle puzzle = record.puzzle();
        if (puzzle != null) {
            tally.forPuzzle(puzzle.name()).add(ONE_REJECTED);
        }
        BadRecord fault = record.fault();
        tally.rejectsFor(fault.kind()).add(1, example(record, fault.reason()));
        return new Result(record, null, AnswerCheck.NONE, null);
    }

    private List<ExampleRecord> example(ParsedRecord record, String detail) {
        return List.of(new ExampleRecord(input, record.line(), record.id().head(ID_LENGTH), detail));
    }

    public Tally tally() {
        return tally;
    }
}
