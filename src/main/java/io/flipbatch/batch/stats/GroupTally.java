package io.flipbatch.batch.stats;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.result.Result;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.attempt.ExplainedGrade;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Counts records by their value in the column that {@code --group-by} names. Not thread-safe. */
public final class GroupTally {
    /**
     * The {@code --group-by} column may have at most this many different values. The limit keeps the memory use and the
     * summaries small.
     */
    public static final int MOST_VALUES = 1000;

    /**
     * The longest value that records can be grouped by. A longer value is an error, because cutting it short could
     * merge two different groups.
     */
    private static final int MOST_VALUE_BYTES = 1000;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    /** Sorts numeric values by size, and then all other values alphabetically. */
    private static final Comparator<String> ORDER = Comparator.comparingDouble((String value) ->
                    NUMBER.matcher(value).matches() ? Double.parseDouble(value) : Double.POSITIVE_INFINITY)
            .thenComparing(Comparator.naturalOrder());

    private static final class Group {
        private final AttemptTally attempts = new AttemptTally();
        private Counts counts = Counts.NONE;
    }

    private final String column;
    private final Map<String, Group> groups = new HashMap<>();

    /**
     * Remembers the position of the {@code --group-by} field for each order of fields. In a JSON file, one record may
     * have "id, level" and the next "level, id".
     */
    private final Map<Columns, Integer> indexByLayout = new WeakHashMap<>();

    private boolean overflowed;

    GroupTally(String column) {
        this.column = column;
    }

    /**
     * Counts one result in its group, which is given by the record's value in the {@code --group-by} column.
     *
     * @throws java.io.UncheckedIOException if that value is too long or is not valid text, or if the column now has
     *     more than {@link #MOST_VALUES} different values
     */
    public void add(Result result) {
        Group group = of(value(result.parsedRecord()));
        group.counts = group.counts.plus(Counts.of(result));
        ExplainedGrade review = result.explainedGrade();
        if (review != null) {
            group.attempts.add(review, requireNonNull(result.outcome()));
        }
        Uncheck.run(this::checkLimit);
    }

    /**
     * Returns the record's value in the {@code --group-by} column, or "" if the record lacks that column.
     *
     * @throws java.io.UncheckedIOException if the value is too long or is not valid text. For a record that is already
     *     rejected, the method returns "" instead of throwing
     */
    private String value(ParsedRecord record) {
        Fields fields = record.fields();
        int index = indexByLayout.computeIfAbsent(fields.columns(), columns -> columns.find(column));
        boolean isText = fields.raw(index).isUtf8();
        Span value = isText ? fields.text(index).strip() : Span.EMPTY;
        if (isText && value.length() <= MOST_VALUE_BYTES) {
            return value.toString();
        }
        if (record instanceof ParsedRecord.Rejected) {
            return "";
        }
        String fault = isText
                ? " is too long to group by; the limit is " + Phrases.count(MOST_VALUE_BYTES, "byte")
                : " does not decode; name the file's encoding with --encoding";
        throw new BadInput("line " + Phrases.number(record.line()) + ": " + SafeText.quote(column) + fault).unchecked();
    }

    public void add(String value, GroupFigures more) {
        Group group = of(value);
        group.counts = group.counts.plus(more.counts());
        group.attempts.add(more.attempts());
    }

    void add(GroupTally other) {
        overflowed |= other.overflowed;
        other.figures().forEach(this::add);
    }

    /**
     * Returns the counters for one value of the {@code --group-by} column. If the column has too many different values,
     * returns dummy counters that are not stored, so that memory use stops growing.
     */
    private Group of(String value) {
        overflowed |= groups.size() == MOST_VALUES && !groups.containsKey(value);
        return overflowed ? new Group() : groups.computeIfAbsent(value, absent -> new Group());
    }

    /**
     * Returns whether the column had more than {@link #MOST_VALUES} different values. No groups are reported then,
     * because their counts would be incomplete.
     */
    public boolean hasOverflowed() {
        return overflowed;
    }

    /** Throws if the column had more than {@link #MOST_VALUES} different values. The whole input then fails. */
    void checkLimit() throws BadInput {
        if (overflowed) {
            throw new BadInput(SafeText.quote(column) + " has more than the " + Phrases.number(MOST_VALUES)
                    + " values that --group-by allows; --keep copies it to the results instead");
        }
    }

    public String column() {
        return column;
    }

    /**
     * Returns the counts of records and attempts for each value in the {@code --group-by} column, such as "easy" and
     * "hard". Numbers come first, in ascending order, and then the other values alphabetically.
     */
    public Map<String, GroupFigures> figures() {
        Map<String, GroupFigures> figures = new TreeMap<>(ORDER);
        if (!overflowed) {
            groups.forEach(
                    (value, group) -> figures.put(value, new GroupFigures(group.counts, group.attempts.counts())));
        }
        return figures;
    }
}
