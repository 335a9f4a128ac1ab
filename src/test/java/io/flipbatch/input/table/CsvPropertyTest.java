package io.flipbatch.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Solved;
import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.lines.LineReader;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;

/**
 * Tests the hand-written CSV scanner against Commons CSV on random files, and tests its recovery from broken quoting.
 */
class CsvPropertyTest {
    private static final List<String> PIECES =
            List.of("a", "007", "전구", " ", "\"", ",", ";", "\t", "\n", "\r", "\r\n", "#", "x".repeat(300));
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

    @Test
    void validCsvGivesTheSameRecordsAsCommonsCsvAtAnyBlockSize() throws IOException {
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            char separator = Header.SEPARATORS.charAt(seed % 3);
            String text = table(separator, random);
            BlockLimits limits =
                    new BlockLimits(1 + random.nextInt(400), 1 + random.nextInt(9), 1 + random.nextInt(9), 1 << 20);

            assertThat(readWithScanner(text, separator, limits))
                    .as("seed %d", seed)
                    .isEqualTo(readWithCommonsCsv(text, separator));
        }
    }

    private static String table(char separator, Random random) {
        StringBuilder text = new StringBuilder();
        for (int row = random.nextInt(30); row >= 0; row--) {
            text.append(Stream.generate(() -> cell(separator, random))
                    .limit(3)
                    .collect(joining(String.valueOf(separator))));
            text.append(
                    row == 0 && random.nextBoolean()
                            ? ""
                            : pick(LINE_ENDS, random).repeat(1 + random.nextInt(5) / 4));
        }
        return text.toString();
    }

    private static String cell(char separator, Random random) {
        String value = Stream.generate(() -> pick(PIECES, random))
                .limit(random.nextInt(5))
                .collect(joining());
        boolean needsQuotes =
                value.strip().startsWith("\"") || value.chars().anyMatch(c -> c == separator || c == '\n' || c == '\r');
        String padding = random.nextInt(6) == 0 ? " " : "";
        return needsQuotes || random.nextBoolean()
                ? padding + '"' + value.replace("\"", "\"\"") + '"' + padding
                : value;
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> readWithScanner(String text, char separator, BlockLimits limits) throws IOException {
        RecordScanner scanner = new RecordScanner(
                new ByteArrayInputStream(text.getBytes(UTF_8)), limits, String.valueOf(separator), 0, record -> false);
        List<String> records = new ArrayList<>();
        List<RawRecord> block = scanner.next(limits.blockRecords(), limits.blockBytes());
        while (!block.isEmpty()) {
            List<RawRecord> next = scanner.next(limits.blockRecords(), limits.blockBytes());
            for (RawRecord record : block) {
                CsvRow row = new CsvRow(record.text(), separator, LineReader.COLUMNS);
                records.add(record.line() + ":"
                        + IntStream.range(0, 3)
                                .mapToObj(column -> row.text(column).toString())
                                .toList());
            }
            block = next;
        }
        return records;
    }

    private static List<String> readWithCommonsCsv(String text, char separator) throws IOException {
        return CSVParser.parse(
                        text, CsvRow.DIALECT.builder().setDelimiter(separator).get())
                .stream()
                .filter(record -> record.size() == 3)
                .map(record -> (text.substring(0, (int) record.getCharacterPosition()) + "x")
                                .lines()
                                .count() + ":" + record.toList())
                .toList();
    }

    @Test
    void onlyTheBrokenLineIsRejectedAtAnyBlockSize() throws IOException {
        String good = "g,rgb,RGGB\n".repeat(BlockReader.FIRST_RECORDS);
        for (String bad : List.of(
                "\"open,rgb,RGB", "\"a\"z,rgb,RGB", "a,rgb," + "R".repeat(9000), "a,rgb,\"" + "R".repeat(9000))) {
            for (int block = 1; block < 60; block += 7) {
                byte[] input = ("id,puzzle,start\n" + good + "g,rgb,RGGB\n" + bad + "\n" + good).getBytes(UTF_8);
                Solved solved =
                        Solved.of("a.csv", input, ReadOptions.DEFAULTS, new BlockLimits(block * 20, 100, 50, 4096), 2);

                assertThat(solved.tally().counts())
                        .isEqualTo(new Counts(2 * BlockReader.FIRST_RECORDS + 1, 0, 0, 1, 0));
                assertThat(solved.concerns()).extracting(Result::line).containsExactly(BlockReader.FIRST_RECORDS + 3L);
            }
        }
    }

    @Test
    void everyLineThatReopensAQuoteIsRejectedSeparately() throws IOException {
        byte[] input = ("id,puzzle,start\n" + "a\",\"b\n".repeat(200_000)).getBytes(UTF_8);

        assertThat(Solved.of("a.csv", input, ReadOptions.DEFAULTS, BlockLimits.DEFAULT, 2)
                        .tally()
                        .counts()
                        .rejected())
                .isEqualTo(200_000);
    }
}
