package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.rows.Csv;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Distribution;
import io.flipbatch.batch.stats.PuzzleFigures;
import io.flipbatch.io.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds {@code summary.json} and {@code summary.csv}, which describe a whole run with all of its inputs. */
public final class RunSummary {
    public static final String TABLE_HEADER =
            "input,state,puzzle," + String.join(",", Summary.fields(Counts.NONE).keySet())
                    + ",randomUnsolvableRate,meanNanos,p50Nanos,p99Nanos,maxNanos,wallSeconds";

    /**
     * Identifies a scheduled job by the absolute paths of the inputs on its command line. The paths are stored in
     * {@code summary.json}, so that a run can tell whether an output folder belongs to a different job.
     */
    public record Job(List<String> givenPaths) {
        /** Returns whether the last run that wrote to the folder was given the same input paths as this job. */
        public boolean ranLastIn(OutputFolder folder) throws IOException {
            Path summary = folder.file(OutputFile.RUN_SUMMARY);
            return folder.ledger().isListed(summary)
                    && OutputFile.RUN_SUMMARY.matchesStartOf(summary)
                    && Json.read(Job.class, Files.newInputStream(summary)).equals(Optional.of(this));
        }
    }

    private RunSummary() {}

    /**
     * Returns the content of {@code summary.json}.
     *
     * @param more Java records whose components are added as extra JSON fields
     */
    public static byte[] json(RunResult run, Object... more) {
        RunResult.Stop stop = run.stop();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("run", run.started().toString());
        fields.put("status", run.status());
        fields.put("exit", run.exit());
        fields.put("failure", stop == null ? null : stop.reason());
        fields.put("new", Summary.fields(run.newCounts()));
        fields.put("inputs", run.inputs().stream().map(RunSummary::fields).toList());
        Map<String, Object> details = Json.merge(fields, run.unread(), Json.merge(more));
        return Summary.write(run.tally(), run.wallSeconds(), run.recordsSolvedInThisRun(), details);
    }

    private static Map<?, ?> fields(InputResult input) {
        Map<Object, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("name", input.name());
        fields.put("state", input.state());
        fields.putAll(Summary.fields(input.counts()));
        fields.put("wallSeconds", input.wallSeconds());
        fields.put("failure", input.failure());
        fields.put("checked", input.checked());
        fields.put("columns", StoredTally.StoredColumns.of(input.columns()));
        fields.put("attempts", StoredTally.graded(input.attempts()));
        return fields;
    }

    /**
     * Returns the content of {@code summary.csv}, which has a row for each puzzle of each input. Rejected records whose
     * puzzle is unknown get a row with an empty puzzle name, so that an input's rows add up to its total. An input with
     * no records gets such a row too.
     */
    public static byte[] table(RunResult run) {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        table.writeBytes((TABLE_HEADER + "\n").getBytes(UTF_8));
        for (InputResult input : run.inputs()) {
            input.puzzles().forEach((puzzle, figures) -> table.writeBytes(row(input, puzzle, figures)));
            Counts withoutPuzzle =
                    input.puzzles().values().stream().map(PuzzleFigures::counts).reduce(input.counts(), Counts::minus);
            if (withoutPuzzle.records() > 0 || input.puzzles().isEmpty()) {
                table.writeBytes(row(input, "", new PuzzleFigures(withoutPuzzle, null, null)));
            }
        }
        return table.toByteArray();
    }

    private static byte[] row(InputResult input, String puzzle, PuzzleFigures figures) {
        Distribution nanos = figures.solveNanos();
        List<@Nullable Object> row = new ArrayList<>(List.of(input.name(), input.state(), puzzle));
        row.addAll(Summary.fields(figures.counts()).values());
        row.add(figures.randomUnsolvableRate());
        row.addAll(
                nanos == null
                        ? nCopies(4, null)
                        : List.of(Math.round(nanos.mean()), nanos.p50(), nanos.p99(), nanos.max()));
        row.add(input.wallSeconds());
        return Csv.row(row.toArray());
    }
}
