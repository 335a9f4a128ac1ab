package io.flipbatch.batch.rows;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user wants of the results.
 *
 * @param keep the input's columns that are copied to them; {@link #ALL} stands for every one
 * @param groupBy the column by whose values the summaries count
 */
public record OutputOptions(
        Format format,
        boolean moves,
        boolean explain,
        List<String> keep,
        @Nullable String groupBy) {
    public static final OutputOptions DEFAULTS = new OutputOptions(Format.CSV, false, false, List.of(), null);
    public static final String ALL = "all";

    /** The formats in which results are written. */
    public enum Format {
        CSV,
        JSONL
    }

    public OutputOptions {
        keep = List.copyOf(keep);
    }

    /** Whether a result can be as long as its record, or longer. */
    public boolean isBulky() {
        return moves || explain || !keep.isEmpty();
    }

    /** Text that is equal for two sets of options only if they give the same results. */
    public String fingerprint() {
        return "moves=" + moves + " explain=" + explain + " results=" + format + " keep=" + keep + " group-by="
                + groupBy;
    }

    /** The input's columns that these options name. */
    public List<String> namedColumns() {
        return Stream.concat(keep.stream(), Stream.ofNullable(groupBy)).toList();
    }
}
