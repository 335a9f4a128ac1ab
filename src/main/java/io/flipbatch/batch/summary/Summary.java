package io.flipbatch.batch.summary;

import static java.util.Collections.singletonMap;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.io.Json;
import io.flipbatch.io.Release;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;

/** What the summary of an input and that of a run have in common: the tally, and the time that it took. */
public final class Summary {
    private static final int FORMAT = 1;

    private record Head(String version, double wallSeconds, double recordsPerSecond) {}

    private Summary() {}

    /**
     * A summary as JSON.
     *
     * @param worked how many of the records were solved in {@code wallSeconds}, and not skipped
     * @param more further fields
     */
    public static byte[] write(Tally tally, double wallSeconds, long worked, Object... more) {
        Head head = new Head(Release.VERSION, wallSeconds, worked / wallSeconds);
        return Json.document(FORMAT, head, fields(tally.counts()), StoredTally.of(tally), Json.join(more));
    }

    /** The counts by their names, as every summary and the history have them. */
    public static Map<?, ?> fields(Counts counts) {
        return Json.join(
                Map.of("records", counts.records()), counts, singletonMap("unsolvableRate", counts.unsolvableRate()));
    }

    /** The tally in a summary, or nothing if that is damaged. */
    public static Optional<Tally> read(InputStream json) throws IOException {
        try {
            return Json.read(StoredTally.class, json).map(StoredTally::toTally);
        } catch (RuntimeException missingOrImpossibleField) {
            return Optional.empty();
        }
    }
}
