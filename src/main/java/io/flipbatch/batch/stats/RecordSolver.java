package io.flipbatch.batch.stats;

import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.OptionalInt;

/** Solves, times and counts one input's records into a tally. It belongs to one thread at a time. */
public final class RecordSolver {
    /** Reading the clock costs as much as solving a small instance, so past the first ones those are sampled. */
    private static final int ALWAYS_TIMED = 1000;

    private static final int SMALL_CELLS = 256;
    /** A prime, so that the sample does not fall into step with a file's own period. */
    private static final int SAMPLE_EVERY = 61;

    private static final int ID_LENGTH = 60;
    private static final Counts ONE_REJECTED = new Counts(0, 0, 0, 1, 0);
    private static final Counts ONE_MISMATCHED = new Counts(0, 0, 0, 0, 1);

    private final Tally tally = new Tally();
    private final String input;
    private final long effort;

    public RecordSolver(String input, long effort) {
        this.input = input;
        this.effort = effort;
    }

    public Outcome solve(Entry.Valid record) {
        PuzzleTally puzzle = tally.of(record.puzzle().name());
        Size size = record.size();
        long seen = puzzle.valid();
        boolean sampled = seen >= ALWAYS_TIMED && size.cells() <= SMALL_CELLS;
        boolean timed = !sampled || seen % SAMPLE_EVERY == 0;
        long start = timed ? System.nanoTime() : 0;
        Outcome outcome = record.instance().solve(effort);
        if (timed) {
            puzzle.solveNanos().add(System.nanoTime() - start, sampled ? SAMPLE_EVERY : 1);
        }
        puzzle.add(record.instance(), size, outcome);
        return outcome;
    }

    /** Compares a record's outcome with what it expects, and counts a mismatch. */
    public Check check(Entry.Valid record, Outcome outcome) {
        Check check = Check.of(outcome, record.expected());
        if (check == Check.WRONG) {
            tally.of(record.puzzle().name()).add(ONE_MISMATCHED);
            tally.mismatches().add(1, example(record, mismatch(record, outcome)));
        }
        return check;
    }

    /** What to say of a record whose check is {@link Check#WRONG}. */
    public static String mismatch(Entry.Valid record, Outcome outcome) {
        OptionalInt answer = outcome.answer();
        return "expected " + record.expected().orElseThrow() + ", but "
                + (answer.isPresent() ? "the right answer is " + answer.getAsInt() : "there is a solution");
    }

    public void reject(Entry.Rejected record) {
        Puzzle puzzle = record.puzzle();
        if (puzzle != null) {
            tally.of(puzzle.name()).add(ONE_REJECTED);
        }
        tally.rejectsFor(record.fault().kind())
                .add(1, example(record, record.fault().reason()));
    }

    private List<Example> example(Entry record, String detail) {
        return List.of(new Example(input, record.line(), record.id().head(ID_LENGTH), detail));
    }

    public Tally tally() {
        return tally;
    }
}
