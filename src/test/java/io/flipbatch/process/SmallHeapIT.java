package io.flipbatch.process;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.cli.Ran;
import io.flipbatch.input.parquet.ParquetFiles;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.row.Rgb;
import java.io.Writer;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests inputs that reach or exceed the size limits, in a heap of 256 MiB. */
class SmallHeapIT extends Processes {
    private static final String HEADER = "id,puzzle,start\n";
    private static final String GOOD = "g,rgb,RGGB\n";

    private Counts solve(String options) throws Exception {
        assertThat(run(flipbatch("solve -o out --threads 16" + options)).exit()).isIn(0, 1);
        return tally("out/summary.json").counts();
    }

    /** The collector is the one that users get, since it decides how much of the heap large arrays can have. */
    @Override
    List<String> tuning() {
        return List.of();
    }

    @Test
    void aLineLargerThanTheHeapIsOneReject() throws Exception {
        writeRepeated("input/a.csv", HEADER + GOOD + "x,rgb,", "R".repeat(1_000_000), 300, "\n" + GOOD);

        assertThat(solve("")).isEqualTo(new Counts(2, 0, 0, 1, 0));
        assertThat(read("out/a.csv.rejects.csv")).contains("3,,,the record is longer than the limit of 16 MiB");
    }

    @Test
    void anUnclosedQuoteAboveMoreThanTheHeapIsOneReject() throws Exception {
        writeRepeated("input/a.csv", HEADER + "\"" + GOOD, "g,rgb," + "R".repeat(1000) + "\n", 300_000, "");

        assertThat(solve("")).isEqualTo(new Counts(300_000, 0, 0, 1, 0));
    }

    @Test
    void theLongestRecordsGetTheirMoves() throws Exception {

        Setup longest = new BoardGenerator(Rgb.PUZZLE, new Size.Row((16 << 20) - 10)).solvable(new Random(1));
        writeRepeated("input/a.csv", HEADER, "g,rgb," + longest.start() + "\n", 2, GOOD);

        assertThat(solve(" --moves")).isEqualTo(new Counts(3, 0, 0, 0, 0));
    }

    @Test
    void hardBoardsShareOneBudgetBesideAFloodOfRejects() throws Exception {
        String hard = Ran.command(
                        "generate", "--puzzle", "lights-out", "--size", "65", "--count", "1", "--unsolvable-rate", "0")
                .out();
        writeRepeated(
                "input/a.csv",
                hard,
                hard.substring(hard.indexOf('\n') + 1),
                5,
                ("x,rgb,," + "전구".repeat(100) + "\n").repeat(100_000));

        assertThat(solve("")).isEqualTo(new Counts(6, 0, 0, 100_000, 0));
    }

    @Test
    void anArrayLargerThanTheHeapIsReadFromOneLine() throws Exception {
        String level = "{\"puzzle\": \"rgb\", \"start\": \"RGGB\", \"note\": \"" + "x".repeat(4000) + "\"}";
        writeRepeated("input/a.json", "{\"levels\": [", level + ",", 100_000, level + "]}");

        assertThat(solve("")).isEqualTo(new Counts(100_001, 0, 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"'[', ',', ']'", "'', '\n', ''"})
    void theNamesOfFieldsAreNotRemembered(String head, String between, String tail) throws Exception {
        String name = "x".repeat(40_000);
        try (Writer out = Files.newBufferedWriter(write("input/a.json", ""))) {
            for (int i = 0; i < 5000; i++) {
                out.write((i == 0 ? head : between) + "{\"start\": \"RGGB\", \"" + i + name + "\": 1}");
            }
            out.write(tail);
        }

        assertThat(solve(" --puzzle rgb")).isEqualTo(new Counts(5000, 0, 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"a.json, csv, '[', ',', ']'", "a.jsonl, jsonl, '', '\n', ''"})
    void theLongestJsonRecordsAreKept(String name, String format, String open, String between, String close)
            throws Exception {
        String record = "{\"puzzle\": \"rgb\", \"start\": \"RGGB\"%s}";
        String field = ", \"%s\": \"전, %s\\n\"";
        String kept = record.formatted(Stream.of("a", "b", "c", "d")
                .map(key -> field.formatted(key, "x".repeat(4_000_000)))
                .collect(joining()));
        String tooLong = record.formatted(field.formatted("a", "x".repeat(16_000_000)));
        writeRepeated("input/" + name, open, kept + between, 5, tooLong + between + tooLong + close);

        assertThat(solve(" --keep all --results-format " + format)).isEqualTo(new Counts(5, 0, 0, 2, 0));
    }

    @Test
    void aRowGroupThatCannotFitFailsByItself() throws Exception {
        Random random = new Random(1);
        ParquetFiles.write(
                path("input/a.parquet"), CompressionCodecName.UNCOMPRESSED, "required binary start;", 100, (row, i) -> {
                    byte[] noise = new byte[200_000];
                    random.nextBytes(noise);
                    row.append("start", Binary.fromConstantByteArray(noise));
                });
        write("input/b.txt", "rgb RGGB\n");

        Ran ran = run(List.of(JAVA, "-Xmx32m", "-jar", JAR, "solve"));

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err()).contains("a.parquet: a row group of 19 MiB does not fit", "b.txt: done");
    }

    @Test
    void manyThreadsDoNotUnpackTheLongestRowsAllAtOnce() throws Exception {
        writeRepeated("input/a.csv", "puzzle,size,start,target\n", "bulbs,8000000,3,0\n", 40, "");

        assertThat(run(flipbatch("solve -o out --cells mask --threads 64")).exit())
                .isZero();
        assertThat(tally("out/summary.json").counts().solved()).isEqualTo(40);
    }

    @Test
    void anAuditDoesNotKeepTheLongestRowsOfABlock() throws Exception {
        writeRepeated("a.csv", "puzzle,size,start,target\n", "bulbs,8000000,3,0\n", 12, "bulbs,8000000,7,0\n");

        assertThat(run(flipbatch("audit a.csv --cells mask")).exit()).isZero();
        assertThat(json("output/audit.json").at("/data/duplicates/exact").asInt())
                .isEqualTo(11);
    }
}
