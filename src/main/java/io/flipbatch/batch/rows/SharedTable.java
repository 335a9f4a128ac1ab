package io.flipbatch.batch.rows;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.text.SafeText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The columns of one table that holds the results of several input files, as in {@code solve a.csv b.csv -o -}. The
 * first column names the input file. The columns {@code expected} and {@code check} are always present, because any of
 * the files may have expected answers to check.
 */
public final class SharedTable {

    private final List<ResultColumn> columns;
    private final List<String> reservedNames;
    private final OutputOptions options;
    private final MoveStyle style;

    /** The columns that {@code --keep} copies, by their names in lower case, so that "Par" and "par" are one column. */
    private final Map<String, String> keptNames = new LinkedHashMap<>();

    public SharedTable(ReadOptions read, OutputOptions options) {
        this.options = options;
        style = read.moves();
        columns = ResultLayout.columns(true, read.hasAttempts(), options);
        reservedNames = ResultLayout.names(true, columns);
        if (!needsColumnsOfInputs()) {
            add(KeptColumns.uniqueNames(options.keep().stream().distinct().toList(), reservedNames));
        }
    }

    /**
     * Returns whether the header depends on the columns of the input files, as it does for CSV with {@code --keep all}.
     * If so, call {@link #addColumnsOf} for each input before writing the header.
     */
    public boolean needsColumnsOfInputs() {
        return options.isCsv() && options.keep().contains(OutputOptions.ALL);
    }

    /**
     * Adds an input file's columns to the table's header, for {@code --keep all}. Columns already in the header are
     * skipped.
     */
    public void addColumnsOf(FormatReader format) throws BadInput {
        add(new KeptColumns(reservedNames, format, options).names());
    }

    private void add(List<String> names) {
        names.forEach(name -> keptNames.putIfAbsent(key(name), name));
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Returns the header row, which is empty for JSON Lines. */
    public byte[] header() {
        return options.isCsv() ? Csv.header(reservedNames, keptNames.values()) : new byte[0];
    }

    /**
     * Returns the columns to write for one input's results. Throws if {@code --keep all} would copy a column that is
     * missing from the table's header. That happens with a pipe, whose columns cannot be read in advance.
     */
    public ResultLayout layout(String input, FormatReader format) throws BadInput {
        ResultLayout layout = new ResultLayout(input, columns, format, style, options);
        KeptColumns kept = layout.kept();
        if (needsColumnsOfInputs()) {
            List<String> names = kept.names().stream().map(SharedTable::key).toList();
            for (String name : kept.names()) {
                if (!keptNames.containsKey(key(name))) {
                    throw new BadInput("the table has no column for " + SafeText.quote(name) + ", because a pipe"
                            + " cannot be read twice; name each column to keep, or use --results-format jsonl");
                }
            }
            kept.arrange(keptNames.keySet().stream().map(names::indexOf).toList());
        } else if (options.isCsv()) {
            kept.arrange(kept.positionsOfRequested());
        }
        return layout;
    }
}
