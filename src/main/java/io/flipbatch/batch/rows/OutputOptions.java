package io.flipbatch.batch.rows;

import io.flipbatch.input.Columns;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options that decide the format and the columns of the results.
 *
 * @param moves whether each result includes a shortest sequence of moves
 * @param explain whether to add the columns for {@code --explain}
 * @param keep the input columns to copy to the results, where {@link #ALL} means every column
 * @param groupBy the input column by whose values the summaries group the records, or null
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

    public boolean isCsv() {
        return format == Format.CSV;
    }

    /**
     * Returns whether result rows may be long, which is the case with {@code --moves}, {@code --explain} or {@code
     * --keep}. flipbatch then solves fewer records at a time, to limit its memory use.
     */
    public boolean hasLongRows() {
        return moves || explain || !keep.isEmpty();
    }

    /** Returns the options as text, which {@code --skip-unchanged} compares to see whether the options have changed. */
    public String fingerprint() {
        return "moves=" + moves + " explain=" + explain + " results=" + format + " keep=" + keep + " group-by="
                + groupBy;
    }

    /** Returns whether {@code --keep} copies the input column with this name to the results. */
    public boolean keeps(String column) {
        return keep.contains(ALL)
                || keep.stream().map(Columns::comparisonKey).anyMatch(Columns.comparisonKey(column)::equals);
    }

    /** Returns the input columns that {@code --keep} and {@code --group-by} name. */
    public List<String> namedColumns() {
        return Stream.concat(keep.stream(), Stream.ofNullable(groupBy)).toList();
    }
}
