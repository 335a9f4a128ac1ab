package io.flipbatch.spark;

import io.flipbatch.batch.output.Csv;
import io.flipbatch.batch.stats.RecordSolver;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.summary.Summary;
import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * Turns each task's records into result rows, and brings its tally home. A task can run twice, so tallies are filed
 * by partition, and a partition counts once.
 */
record Results(CollectionAccumulator<Part> parts, long effort) implements Serializable {
    static final StructType SCHEMA =
            StructType.fromDDL("input STRING, line BIGINT, id STRING, puzzle STRING, size STRING, status STRING,"
                    + " answer INT, expected BIGINT, `check` STRING, reason STRING");

    /** The tally of one partition, as JSON. */
    @SuppressWarnings("ArrayRecordComponent")
    record Part(String input, int partition, byte[] tally) implements Serializable {}

    /** Solves a partition. Its lines mean something only if it is a whole file. */
    Iterator<Row> solve(String input, Iterator<Entry> entries, boolean hasLines) {
        RecordSolver scorer = new RecordSolver(input, effort);
        int partition = TaskContext.getPartitionId();
        return Lazily.map(
                entries,
                entry -> row(input, hasLines ? entry.line() : null, entry, Answer.of(entry, scorer)),
                () -> parts.add(new Part(input, partition, Summary.write(scorer.tally(), 1, 0))));
    }

    private static Row row(String input, @Nullable Long line, Entry entry, Answer answer) {
        Puzzle puzzle = entry.puzzle();
        Long expected = entry instanceof Entry.Valid valid && valid.expected().isPresent()
                ? valid.expected().getAsLong()
                : null;
        return RowFactory.create(
                Csv.defused(input),
                line,
                Csv.defused(entry.id().toString()),
                puzzle == null ? null : puzzle.name(),
                answer.size(),
                answer.status(),
                answer.answer(),
                expected,
                answer.check(),
                answer.reason() == null ? null : Csv.defused(answer.reason()));
    }

    /** On the driver, once the results are written: each input's tally. */
    SortedMap<String, Tally> tallies() throws IOException {
        Map<Integer, Part> byPartition = new HashMap<>();
        parts.value().forEach(part -> byPartition.put(part.partition(), part));
        SortedMap<String, Tally> tallies = new TreeMap<>();
        for (Part part : byPartition.values()) {
            Tally tally = Summary.read(new ByteArrayInputStream(part.tally())).orElseThrow();
            tallies.computeIfAbsent(part.input(), input -> new Tally()).add(tally);
        }
        return tallies;
    }
}
