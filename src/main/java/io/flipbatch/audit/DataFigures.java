package io.flipbatch.audit;

import io.flipbatch.batch.duplicate.Twin;
import io.flipbatch.input.ColumnUse;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The counts of an audit of data sets. They cover every record, also where its finding is not listed. */
public final class DataFigures {
    /** What is counted. */
    public enum Figure {
        RECORDS,
        CHECKED,
        WRONG,
        UNSOLVABLE,
        ALREADY_SOLVED,
        UNLISTED_ERRORS,
        UNLISTED_WARNINGS
    }

    /** Records of one file that repeat those of an earlier one. */
    public record Overlap(String file, String earlierFile) {}

    private final Map<Figure, Long> counts = new EnumMap<>(Figure.class);
    private final Map<Twin.Kind, Long> duplicates = new EnumMap<>(Twin.Kind.class);
    private final Map<Overlap, Long> overlaps = new LinkedHashMap<>();
    private ColumnUse columns = ColumnUse.NONE;

    public DataFigures() {
        Stream.of(Twin.Kind.values()).forEach(kind -> duplicates.put(kind, 0L));
    }

    public void add(Figure figure, long count) {
        counts.merge(figure, count, Long::sum);
    }

    public void addDuplicate(Twin.Kind kind, String file, String earlierFile) {
        duplicates.merge(kind, 1L, Long::sum);
        if (!file.equals(earlierFile)) {
            overlaps.merge(new Overlap(file, earlierFile), 1L, Long::sum);
        }
    }

    public void add(ColumnUse use) {
        columns = columns.plus(use);
    }

    public void add(DataFigures other) {
        other.counts.forEach(this::add);
        other.duplicates.forEach((kind, count) -> duplicates.merge(kind, count, Long::sum));
        overlaps.putAll(other.overlaps);
        add(other.columns);
    }

    public long get(Figure figure) {
        return counts.getOrDefault(figure, 0L);
    }

    /** A count for each kind. */
    public Map<Twin.Kind, Long> duplicates() {
        return Collections.unmodifiableMap(duplicates);
    }

    public Map<Overlap, Long> overlaps() {
        return Collections.unmodifiableMap(overlaps);
    }

    public ColumnUse columns() {
        return columns;
    }
}
