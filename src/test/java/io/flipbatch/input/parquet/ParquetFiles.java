package io.flipbatch.input.parquet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Writes Parquet files for tests, using the example writer of the Parquet library. */
public final class ParquetFiles {
    private ParquetFiles() {}

    /**
     * Writes a file with 100 rows in each row group.
     *
     * @param fields the fields of the schema, in Parquet's schema syntax
     * @param filler sets the values of a row, given the row's index
     */
    public static Path write(
            Path file, CompressionCodecName codec, String fields, int rows, ObjIntConsumer<Group> filler)
            throws IOException {
        return write(file, schema(fields), writer -> writer.withCompressionCodec(codec), rows, filler);
    }

    static MessageType schema(String fields) {
        return MessageTypeParser.parseMessageType("message row {" + fields + "}");
    }

    static Path write(
            Path file,
            MessageType schema,
            UnaryOperator<ExampleParquetWriter.Builder> settings,
            int rows,
            ObjIntConsumer<Group> filler)
            throws IOException {
        Files.createDirectories(file.getParent());
        try (ParquetWriter<Group> writer = settings.apply(ExampleParquetWriter.builder(new LocalOutputFile(file)))
                .withConf(new PlainParquetConfiguration())
                .withType(schema)
                .withRowGroupRowCountLimit(100)
                .build()) {
            for (int i = 0; i < rows; i++) {
                Group row = new SimpleGroup(schema);
                filler.accept(row, i);
                writer.write(row);
            }
        }
        return file;
    }

    /** Writes a file in which every row is the rgb puzzle RGGB, whose answer is 3. */
    public static Path rgb(Path file, CompressionCodecName codec, int rows) throws IOException {
        return write(
                file,
                codec,
                "required int64 id; required binary start (STRING);",
                rows,
                (row, i) -> row.append("id", (long) i).append("start", "RGGB"));
    }
}
