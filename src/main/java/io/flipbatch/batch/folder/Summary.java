package io.flipbatch.batch.folder;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.io.Json;
import io.flipbatch.io.Release;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the JSON fields that an input's summary and a run's summary have in common: the statistics and the
 * time taken. The Spark job also uses this format to send statistics from its workers to the driver.
 */
public final class Summary {
    /** The version of the JSON layout, which each summary states in its {@code format} field. */
    private static final int FORMAT = 1;

    private record Head(String version, double wallSeconds, double recordsPerSecond) {}

    private Summary() {}

    /**
     * Returns the content of a JSON summary.
     *
     * @param recordsSolved how many records this run solved, for computing the records per second. Records of skipped
     *     inputs do not count
     * @param extraFields objects, such as maps, whose entries are added to the summary as further JSON fields
     */
    public static byte[] write(Tally tally, double wallSeconds, long recordsSolved, Object... extraFields) {
        Head head = new Head(Release.VERSION, wallSeconds, recordsSolved / wallSeconds);
        return Json.document(FORMAT, head, fields(tally.counts()), StoredTally.of(tally), Json.merge(extraFields));
    }

    /** Returns the counts by field name, in the order that the summaries and {@code history.csv} use. */
    public static Map<String, @Nullable Object> fields(Counts counts) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("records", counts.records());
        fields.put("solved", counts.solved());
        fields.put("unsolvable", counts.unsolvable());
        fields.put("unproven", counts.unproven());
        fields.put("rejected", counts.rejected());
        fields.put("mismatched", counts.mismatched());
        fields.put("unsolvableRate", counts.unsolvableRate());
        return fields;
    }

    /** Reads the outcome of a solved input from the input's summary file. Returns empty if the file is damaged. */
    static Optional<InputResult> readResult(String input, Path file) throws IOException {
        Optional<Head> head = Json.read(Head.class, Files.newInputStream(file));
        return read(Files.newInputStream(file))
                .flatMap(tally -> head.map(fields -> InputResult.done(input, tally, fields.wallSeconds)));
    }

    /** Reads the statistics from a JSON summary. Returns empty if the summary is damaged. */
    public static Optional<Tally> read(InputStream json) throws IOException {
        try {
            return Json.read(StoredTally.class, json).map(StoredTally::toTally);
        } catch (RuntimeException missingOrImpossibleField) {
            return Optional.empty();
        }
    }
}
