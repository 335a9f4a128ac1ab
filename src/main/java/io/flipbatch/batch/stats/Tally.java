package io.flipbatch.batch.stats;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.ColumnUse;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All the counts and timings for a set of records, such as one input or a whole run. Not thread-safe. */
public final class Tally {
    private final Map<String, PuzzleTally> puzzles = new HashMap<>();
    private final Map<FaultCode, ExampleRecords> rejects = new EnumMap<>(FaultCode.class);
    private final ExampleRecords mismatches = new ExampleRecords();

    private final AttemptTally attempts = new AttemptTally();
    private ColumnUse columns = ColumnUse.NONE;
    private long checked;
    private long storedSolutions;
    private @Nullable GroupTally groups;

    /** Returns the statistics of the named puzzle, and creates them on the first call. */
    public PuzzleTally forPuzzle(String puzzle) {
        PuzzleTally tally = puzzles.get(puzzle);
        return tally != null ? tally : puzzles.computeIfAbsent(puzzle, name -> new PuzzleTally());
    }

    public ExampleRecords rejectsFor(FaultCode cause) {
        return rejects.computeIfAbsent(cause, absent -> new ExampleRecords());
    }

    public void add(Tally other) {
        other.puzzles.forEach(
                (name, more) -> forPuzzle(name).add(more.counts(), more.answers(), more.solveNanos(), more.sizes()));
        other.rejects.forEach((cause, more) -> rejectsFor(cause).add(more.count(), more.first()));
        mismatches.add(other.mismatches.count(), other.mismatches.first());
        attempts.add(other.attempts.counts());

        addColumns(other.columns);
        addChecked(other.checked);
        addStoredSolutions(other.storedSolutions);
        if (other.groups != null) {
            groupsBy(other.groups.column()).add(other.groups);
        }
    }

    /**
     * Returns the counts for each value of the {@code --group-by} column, and creates them on the first call. Every
     * call in a run must name the same column.
     */
    public GroupTally groupsBy(String column) {
        if (groups == null) {
            groups = new GroupTally(column);
        }
        return groups;
    }

    /** Returns the counts for {@code --group-by}, or null if the records are not grouped. */
    public @Nullable GroupTally groups() {
        return groups;
    }

    /**
     * Throws if the {@code --group-by} column has too many different values. Call this after adding up the tallies of
     * all threads, because each thread's tally alone may be under the limit.
     */
    public void checkGroups() throws BadInput {
        if (groups != null) {
            groups.checkLimit();
        }
    }

    public void addColumns(ColumnUse more) {
        columns = columns.isEmpty() ? more : columns.plus(more);
    }

    public void addChecked(long more) {
        checked += more;
    }

    public void addStoredSolutions(long more) {
        storedSolutions += more;
    }

    /**
     * Returns how many solutions stored in the data set were checked. The {@code audit} command checks such a solution
     * by playing its moves on the board.
     */
    public long storedSolutions() {
        return storedSolutions;
    }

    /** Returns which of the input's columns were read, and which were ignored. */
    public ColumnUse columns() {
        return columns;
    }

    /** Returns how many answers were compared with an expected answer. */
    public long checked() {
        return checked;
    }

    public AttemptTally attempts() {
        return attempts;
    }

    /** Returns the counts of all records, including rejected records whose puzzle is unknown. */
    public Counts counts() {
        Counts sum = puzzles.values().stream().map(PuzzleTally::counts).reduce(Counts.NONE, Counts::plus);
        long rejected =
                rejects.values().stream().mapToLong(ExampleRecords::count).sum();
        return new Counts(sum.solved(), sum.unsolvable(), sum.unproven(), rejected, sum.mismatched());
    }

    /** Returns the tally of each puzzle that occurred, sorted by name. */
    public SortedMap<String, PuzzleTally> puzzles() {
        return new TreeMap<>(puzzles);
    }

    public SortedMap<String, Counts> countsByPuzzle() {
        SortedMap<String, Counts> counts = new TreeMap<>();
        puzzles.forEach((name, tally) -> counts.put(name, tally.counts()));
        return counts;
    }

    public SortedMap<String, PuzzleFigures> figures() {
        SortedMap<String, PuzzleFigures> figures = new TreeMap<>();
        puzzles.forEach((name, tally) -> figures.put(name, tally.figures()));
        return figures;
    }

    public Map<FaultCode, ExampleRecords> rejects() {
        return Collections.unmodifiableMap(rejects);
    }

    public ExampleRecords mismatches() {
        return mismatches;
    }
}
