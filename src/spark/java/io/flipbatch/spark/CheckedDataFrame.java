package io.flipbatch.spark;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.check.FileChecks;
import io.flipbatch.input.json.JsonRecordParser;
import io.flipbatch.input.parquet.TypedValues;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.VariantVal;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Describes a Spark data frame to the tasks that read its rows. Each row is written as JSON and then read like a record
 * of a JSON file, so that both follow the same rules.
 *
 * @param folders the columns from partition folders. If there are any, each row has the URI of its file as an extra
 *     last field.
 * @param samples some rows, as JSON, that together have every column. They let all partitions agree on the columns,
 *     even if the rows of one partition lack some.
 */
record CheckedDataFrame(StructType schema, SparkOptions options, FolderValues folders, List<String> samples)
        implements Serializable {
    /**
     * Checks a data frame's columns and first rows on the driver, and returns its description.
     *
     * @throws BadInput if the data frame cannot be read, or would be misread
     */
    static CheckedDataFrame check(StructType schema, Dataset<Row> rows, SparkOptions options, FolderValues folders)
            throws BadInput {
        ReadOptions read = options.read();
        if (!requireNonNullElse(read.records(), ".").equals(".")) {
            throw new BadInput("--records does not reach into the rows of a data frame; explode the list first");
        }
        CheckedDataFrame frame = new CheckedDataFrame(schema, options, folders, new ArrayList<>());
        List<Row> first = rows.takeAsList(BlockReader.FIRST_RECORDS);
        JsonRecordParser objects = frame.objects(folders.blank());
        // The schema does not give the keys of a map or the length of a list, so real rows are sampled too.
        for (Row row : Stream.concat(Stream.of(blank(schema)), first.stream()).toList()) {
            int known = objects.allColumns().count();
            Span text = frame.json(row);
            try {
                objects.read(0, text, null);
            } catch (UncheckedIOException e) {
                throw BadInput.unreadable(Objects.requireNonNull(e.getCause()));
            }
            if (objects.allColumns().count() > known) {
                frame.samples.add(text.toString());
            }
        }
        objects.allColumns().check(read);
        frame.refuseNumbers(objects.allColumns());
        BlockReader firstRows = frame.records(first.iterator());
        firstRows.checkFirstRecords(frame.checks(firstRows.format()));
        return frame;
    }

    /**
     * Returns a row in which every struct is present and every other value is null. It shows all the nested column
     * names.
     */
    private static Row blank(StructType schema) {
        return RowFactory.create(Stream.of(schema.fields())
                .map(field -> field.dataType() instanceof StructType inner ? blank(inner) : null)
                .toArray());
    }

    private void refuseNumbers(Columns columns) throws BadInput {
        boolean isUnchecked = !columns.has(Role.SIZE)
                && options.read().boardEncoding().packing().isNone();
        for (StructField field : schema.fields()) {
            int column = columns.names().indexOf(field.name());
            boolean isBoard = column == columns.of(Role.START) || column == columns.of(Role.TARGET);
            if (isUnchecked && isBoard && field.dataType() instanceof NumericType) {
                throw new BadInput("the column " + SafeText.quote(field.name())
                        + " holds numbers, which have no leading zeros, and no size checks"
                        + " them; read it as strings, without inferSchema, or if they are masks, use --cells mask");
            }
        }
    }

    FormatReader reader(Iterator<Row> rows) {
        return new FrameReader(this, rows);
    }

    /** Returns a reader for the rows of one Spark partition. */
    BlockReader records(Iterator<Row> rows) throws BadInput {
        FormatReader partition = reader(rows);
        return new BlockReader(partition, checks(partition), BlockLimits.DEFAULT, /* isLive= */ false);
    }

    private List<FileCheck> checks(FormatReader rows) throws BadInput {
        return FileChecks.forInput(
                rows, List.of(), new FieldInterpreter(options.read(), Map.of(), FaultPolicy.FAIL_INPUT));
    }

    /** Returns a reader for rows that get the given column values from their partition folders. */
    JsonRecordParser objects(Map<String, String> constants) {
        return new JsonRecordParser(
                new FieldInterpreter(options.read(), constants, FaultPolicy.FAIL_INPUT),
                options.output().namedColumns(),
                false);
    }

    Span json(Row row) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (JsonGenerator json = TypedValues.newWriter(text)) {
            write(row, schema, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Span.of(text.toByteArray());
    }

    private static void write(@Nullable Object value, DataType type, JsonGenerator json) throws IOException {
        if (value instanceof Row row && type instanceof StructType struct) {
            json.writeStartObject();
            for (int i = 0; i < struct.length(); i++) {
                json.writeFieldName(struct.fields()[i].name());
                write(row.get(i), struct.fields()[i].dataType(), json);
            }
            json.writeEndObject();
        } else if (value instanceof scala.collection.Map<?, ?> entries && type instanceof MapType map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : CollectionConverters.asJava(entries).entrySet()) {
                json.writeFieldName(entry.getKey().toString());
                write(entry.getValue(), map.valueType(), json);
            }
            json.writeEndObject();
        } else if (value instanceof scala.collection.Seq<?> items && type instanceof ArrayType list) {
            json.writeStartArray();
            for (Object item : CollectionConverters.asJava(items)) {
                write(item, list.elementType(), json);
            }
            json.writeEndArray();
        } else if (value instanceof VariantVal variant) {
            // The text of a VARIANT value is JSON, and it is written as JSON. As a string, it would hide any target or
            // colours inside it.
            json.writeRawValue(variant.toString());
        } else {
            TypedValues.write(value instanceof Timestamp time ? time.toInstant() : value, json);
        }
    }
}
