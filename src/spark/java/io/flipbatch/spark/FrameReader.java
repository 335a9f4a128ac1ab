package io.flipbatch.spark;

import io.flipbatch.input.Block;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.json.JsonRecordParser;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.spark.sql.Row;

/** Reads the rows of one partition of a data frame as records, one record for each row. */
final class FrameReader implements FormatReader {
    /** A row written as JSON, with the reader that knows the folder columns of the row's file. */
    private record Written(Span json, JsonRecordParser reader) {}

    private final CheckedDataFrame frame;
    private final Iterator<Row> rows;
    private final JsonRecordParser objects;
    private final Map<String, JsonRecordParser> objectsByFile = new HashMap<>();
    private final Columns columns;

    FrameReader(CheckedDataFrame frame, Iterator<Row> rows) {
        this.frame = frame;
        this.rows = rows;
        objects = frame.objects(frame.folders().blank());
        frame.samples().forEach(sample -> objects.read(0, Span.of(sample), null));
        columns = objects.allColumns();
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws IOException {
        return Block.take(
                () -> rows.hasNext() ? written(rows.next()) : null,
                mostRecords,
                mostBytes,
                row -> row.json.length(),
                row -> row.reader.read(0, row.json, null));
    }

    private Written written(Row row) {
        JsonRecordParser reader = frame.folders().isEmpty()
                ? objects
                : objectsByFile.computeIfAbsent(
                        row.getString(row.size() - 1),
                        file -> frame.objects(frame.folders().forFile(file)));
        return new Written(frame.json(row), reader);
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public ColumnUse columnUse(boolean complete) {
        return ColumnUse.of(columns);
    }
}
