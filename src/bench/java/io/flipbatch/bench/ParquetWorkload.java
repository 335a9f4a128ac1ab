package io.flipbatch.bench;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.slf4j.LoggerFactory;

/**
 * Writes the same random 10x10 boards to a Parquet file and to a JSON Lines file, so that {@link Benchmarks} can
 * compare the two formats.
 */
final class ParquetWorkload {
    private static final int SIDE = 10;

    /** The Parquet schema that pandas uses for a column in which each board is a list of lists of numbers. */
    private static final MessageType SCHEMA = MessageTypeParser.parseMessageType("""
            message row {
              optional binary id (STRING);
              optional group board (LIST) { repeated group list {
                optional group element (LIST) { repeated group list { optional int64 element; } }
              } }
            }""");

    private ParquetWorkload() {}

    static void write(Path parquet, Path json, int boards) throws IOException {
        // By default, Logback would print a debug message from the Parquet library for every value.
        ((Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME)).setLevel(Level.WARN);
        Random random = new Random(2138);
        Files.deleteIfExists(parquet);
        try (Writer lines = Files.newBufferedWriter(json);
                ParquetWriter<Group> rows = ExampleParquetWriter.builder(new LocalOutputFile(parquet))
                        .withConf(new PlainParquetConfiguration())
                        .withType(SCHEMA)
                        .withCompressionCodec(CompressionCodecName.SNAPPY)
                        .build()) {
            for (int id = 1; id <= boards; id++) {
                long[][] board = new long[SIDE][];
                Arrays.setAll(board, row -> random.longs(SIDE, 0, 2).toArray());
                lines.write("{\"id\": \"p" + id + "\", \"board\": " + Arrays.deepToString(board) + "}\n");
                rows.write(row("p" + id, board));
            }
        }
    }

    private static Group row(String id, long[][] board) {
        Group row = new SimpleGroup(SCHEMA).append("id", id);
        Group lists = row.addGroup("board");
        for (long[] cells : board) {
            Group list = lists.addGroup("list").addGroup("element");
            Arrays.stream(cells).forEach(cell -> list.addGroup("list").append("element", cell));
        }
        return row;
    }
}
