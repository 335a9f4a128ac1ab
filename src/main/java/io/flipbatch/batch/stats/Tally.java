package io.flipbatch.batch.stats;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.puzzle.FaultCode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tally of some records, by puzzle. It belongs to one thread at a time. */
public final class Tally {
    private final Map<String, PuzzleTally> puzzles = new HashMap<>();
    private final Map<FaultCode, Examples> rejects = new EnumMap<>(FaultCode.class);
    private final Examples mismatches = new Examples();

    private final AttemptTally attempts = new AttemptTally();
    private ColumnUse columns = ColumnUse.NONE;
    private long checked;
    private long storedSolutions;
    private @Nullable GroupTally groups;

    public PuzzleTally of(String puzzle) {
        PuzzleTally tally = puzzles.get(puzzle);
        return tally != null ? tally : puzzles.computeIfAbsent(puzzle, name -> new PuzzleTally());
    }

    public Examples rejectsFor(FaultCode cause) {
        return rejects.computeIfAbsent(cause, absent -> new Examples());
    }

    public void add(Tally other) {
        other.puzzles.forEach((name, its) -> of(name).add(its.counts(), its.answers(), its.solveNanos(), its.sizes()));
        other.rejects.forEach((cause, its) -> rejectsFor(cause).add(its.count(), its.first()));
        mismatches.add(other.mismatches.count(), other.mismatches.first());
        attempts.add(other.attempts.counts());

        addColumns(other.columns);
        addChecked(other.checked);
        addStoredSolutions(other.storedSolutions);
        if (other.groups != null) {
            groupsBy(other.groups.column()).add(other.groups);
        }
    }

    /** The counts by a column's values, which are started if need be. All parts of a run name the same column. */
    public GroupTally groupsBy(String column) {
        if (groups == null) {
            groups = new GroupTally(column);
        }
        return groups;
    }

    /** Null where records are not grouped. */
    public @Nullable GroupTally groups() {
        return groups;
    }

    /** Fails an input whose parts, added up, have too many groups. */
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

    /** Returns how many stored solutions an audit has replayed. A record with an empty attempt has none. */
    public long storedSolutions() {
        return storedSolutions;
    }

    /** What was made of the columns that the records came in. */
    public ColumnUse columns() {
        return columns;
    }

    /** How many answers were compared with an expected one. */
    public long checked() {
        return checked;
    }

    public AttemptTally attempts() {
        return attempts;
    }

    /** The counts of all records, among them rejects that name no known puzzle. */
    public Counts counts() {
        Counts sum = puzzles.values().stream().map(PuzzleTally::counts).reduce(Counts.NONE, Counts::plus);
        long rejected = rejects.values().stream().mapToLong(Examples::count).sum();
        return new Counts(sum.solved(), sum.unsolvable(), sum.unproven(), rejected, sum.mismatched());
    }

    /** The puzzles that occurred, in name order. */
    public SortedMap<String, PuzzleTally> puzzles() {
        return new TreeMap<>(puzzles);
    }

    public SortedMap<String, PuzzleFigures> figures() {
        SortedMap<String, PuzzleFigures> figures = new TreeMap<>();
        puzzles.forEach((name, tally) -> figures.put(name, tally.figures()));
        return figures;
    }

    public Map<FaultCode, Examples> rejects() {
        return Collections.unmodifiableMap(rejects);
    }

    public Examples mismatches() {
        return mismatches;
    }
}
