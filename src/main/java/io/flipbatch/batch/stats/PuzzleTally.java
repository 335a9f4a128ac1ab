package io.flipbatch.batch.stats;

import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The counts, answers and timings of one puzzle's records. Not thread-safe. */
public final class PuzzleTally {
    private final Histogram answers = new Histogram();
    private final Histogram solveNanos = new Histogram();
    private final SizeTally sizes = new SizeTally();

    // Valid records are counted in plain numbers, because a new Counts object for each record would be slow.
    private long solved;
    private long unsolvable;
    private long unproven;

    /** The counts that were added in bulk, for example from another thread's tally. */
    private Counts added = Counts.NONE;

    public void add(ParsedRecord.Valid record, Outcome outcome) {
        if (outcome instanceof Outcome.Solved solution) {
            solved++;
            answers.add(solution.minimum(), 1);
        } else if (outcome instanceof Outcome.Unsolvable) {
            unsolvable++;
        } else {
            unproven++;
        }
        boolean isUnsolvable = outcome instanceof Outcome.Unsolvable;
        Size size = record.size();
        // The report needs the chance that a random board of this shape is unsolvable. Usually the puzzle and the size
        // determine that chance. But a grid can have holes (missing cells), and then the chance must be computed for
        // this particular board. One-dimensional boards never have holes, so they skip the call to save time.
        OptionalDouble rateWithHoles =
                size instanceof Size.Grid ? record.instance().specificUnsolvableRate() : OptionalDouble.empty();
        if (rateWithHoles.isPresent()) {
            sizes.add(size, isUnsolvable, rateWithHoles.getAsDouble());
        } else {
            sizes.add(record.puzzle(), size, isUnsolvable);
        }
    }

    public void add(Counts counts) {
        added = added.plus(counts);
    }

    public void add(Counts counts, Histogram moreAnswers, Histogram moreNanos, List<SizeGroup> moreSizes) {
        add(counts);
        answers.add(moreAnswers);
        solveNanos.add(moreNanos);
        moreSizes.forEach(sizes::add);
    }

    public long valid() {
        return solved + unsolvable + unproven + added.valid();
    }

    public Counts counts() {
        return added.plus(new Counts(solved, unsolvable, unproven, 0, 0));
    }

    /** Returns the histogram of the solved records' minimum numbers of moves. */
    public Histogram answers() {
        return answers;
    }

    public Histogram solveNanos() {
        return solveNanos;
    }

    public List<SizeGroup> sizes() {
        return sizes.groups();
    }

    /**
     * Returns the share of boards that would be unsolvable if each board were replaced by a random board of the same
     * size. It is a baseline for the real share. Returns null if there are no valid records.
     */
    public @Nullable Double randomUnsolvableRate() {
        return sizes().stream()
                .reduce(SizeGroup::plus)
                .map(SizeGroup::randomUnsolvableRate)
                .orElse(null);
    }

    public PuzzleFigures figures() {
        return new PuzzleFigures(counts(), randomUnsolvableRate(), solveNanos.distribution());
    }
}
