package io.flipbatch.batch.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.output.Csv;
import io.flipbatch.batch.run.InputResult;
import io.flipbatch.batch.run.InputState;
import io.flipbatch.batch.run.RunResult;
import io.flipbatch.batch.stats.Attempts;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.PuzzleFigures;
import io.flipbatch.batch.stats.Spread;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole run as {@code summary.json} and {@code summary.csv}. */
public final class RunSummary {
    public static final String TABLE_HEADER =
            "input,state,puzzle,records,solved,unsolvable,unproven,rejected,mismatched,"
                    + "unsolvableRate,randomUnsolvableRate,meanNanos,p50Nanos,p99Nanos,maxNanos,wallSeconds";

    private record Fields(String run, List<StoredInput> inputs) {}

    private record StoredInput(
            String name,
            InputState state,
            long records,
            long solved,
            long unsolvable,
            long unproven,
            long rejected,
            long mismatched,
            @Nullable Double unsolvableRate,
            double wallSeconds,
            @Nullable String failure,
            long checked,
            StoredColumns columns,
            @Nullable Attempts attempts) {

        static StoredInput of(InputResult input) {
            Counts counts = input.counts();
            return new StoredInput(
                    input.name(),
                    input.state(),
                    counts.records(),
                    counts.solved(),
                    counts.unsolvable(),
                    counts.unproven(),
                    counts.rejected(),
                    counts.mismatched(),
                    counts.unsolvableRate(),
                    input.wallSeconds(),
                    input.failure(),
                    input.checked(),
                    StoredColumns.of(input.columns()),
                    StoredTally.graded(input.attempts()));
        }
    }

    private RunSummary() {}

    public static byte[] json(RunResult run) {
        List<StoredInput> inputs = run.inputs().stream().map(StoredInput::of).toList();
        return Summary.write(
                run.tally(),
                run.wallSeconds(),
                run.worked(),
                new Fields(run.started().toString(), inputs),
                run.unread());
    }

    /** Every input has a row, and its rows add up: rejects that name no known puzzle go in one without a puzzle. */
    public static byte[] table(RunResult run) {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        table.writeBytes((TABLE_HEADER + "\n").getBytes(UTF_8));
        for (InputResult input : run.inputs()) {
            input.puzzles().forEach((puzzle, figures) -> table.writeBytes(row(input, puzzle, figures)));
            long nameless = input.counts().rejected()
                    - input.puzzles().values().stream()
                            .mapToLong(figures -> figures.counts().rejected())
                            .sum();
            if (nameless > 0 || input.puzzles().isEmpty()) {
                table.writeBytes(row(input, "", new PuzzleFigures(new Counts(0, 0, 0, nameless, 0), null, null)));
            }
        }
        return table.toByteArray();
    }

    private static byte[] row(InputResult input, String puzzle, PuzzleFigures figures) {
        Counts counts = figures.counts();
        Spread nanos = figures.solveNanos();
        return Csv.row(
                input.name(),
                input.state(),
                puzzle,
                counts.records(),
                counts.solved(),
                counts.unsolvable(),
                counts.unproven(),
                counts.rejected(),
                counts.mismatched(),
                counts.unsolvableRate(),
                figures.randomUnsolvableRate(),
                nanos == null ? null : Math.round(nanos.mean()),
                nanos == null ? null : nanos.p50(),
                nanos == null ? null : nanos.p99(),
                nanos == null ? null : nanos.max(),
                input.wallSeconds());
    }
}
