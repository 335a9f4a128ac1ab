package io.flipbatch.batch.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import io.flipbatch.batch.output.Csv;
import io.flipbatch.batch.output.Json;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.PuzzleFigures;
import io.flipbatch.batch.stats.Spread;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** The whole run as {@code summary.json} and {@code summary.csv}. */
public final class RunSummary {
    static final String TABLE_HEADER = "input,state,puzzle,records,solved,unsolvable,unproven,rejected,mismatched,"
            + "unsolvableRate,randomUnsolvableRate,meanNanos,p50Nanos,p99Nanos,maxNanos,wallSeconds";

    private RunSummary() {}

    public static void write(RunResult run, OutputFolder folder) throws IOException {
        folder.write(OutputFile.RUN_TABLE, table(run));
        folder.write(OutputFile.RUN_SUMMARY, json(run));
    }

    public static byte[] json(RunResult run) {
        JsonObject json = TallyJson.summary(run.tally(), run.wallSeconds(), run.worked());
        json.addProperty("run", run.started().toString());
        json.add("inputs", Json.array(run.inputs(), input -> {
            JsonObject one = new JsonObject();
            one.addProperty("name", input.name());
            one.addProperty("state", input.state().toString());
            TallyJson.putCounts(one, input.counts());
            one.addProperty("wallSeconds", input.wallSeconds());
            one.addProperty("failure", input.failure());
            return one;
        }));
        return Json.bytes(json);
    }

    /** Every input has a row, and its rows add up: rejects that name no known puzzle go in one without a puzzle. */
    private static byte[] table(RunResult run) {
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
