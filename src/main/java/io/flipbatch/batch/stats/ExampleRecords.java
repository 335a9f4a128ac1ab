package io.flipbatch.batch.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Counts the records that have the same kind of fault, and keeps the first few as examples. */
public final class ExampleRecords {
    private static final int KEPT = 5;
    private static final Comparator<ExampleRecord> ORDER =
            Comparator.comparing(ExampleRecord::input).thenComparingLong(ExampleRecord::line);

    private final List<ExampleRecord> first = new ArrayList<>();
    private long count;

    public void add(long more, List<ExampleRecord> examples) {
        count += more;
        first.addAll(examples);
        first.sort(ORDER);
        first.subList(Math.min(KEPT, first.size()), first.size()).clear();
    }

    public long count() {
        return count;
    }

    public List<ExampleRecord> first() {
        return List.copyOf(first);
    }
}
