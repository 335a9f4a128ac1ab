package io.flipbatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A test helper that solves an input in memory, without the command line or any files.
 *
 * @param results the text of the CSV results
 * @param concerns the results that need a person's attention, such as rejected records
 */
public record Solved(String results, List<Result> concerns, Tally tally) {
    public static Solved of(String name, byte[] input, ReadOptions options, BlockLimits limits, int threads)
            throws IOException {
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        List<Result> concerns = new ArrayList<>();
        try (Batch batch = new Batch(new SolveOptions(options, OutputOptions.DEFAULTS, 10_000), threads, limits)) {
            Tally tally = batch.solve(name, new ByteArrayInputStream(input), results, concerns::add);
            return new Solved(results.toString(UTF_8), concerns, tally);
        }
    }

    public static ReadOptions options(String puzzle) {
        return new ReadOptions(
                puzzle.isEmpty() ? null : assertDoesNotThrow(() -> ProblemCatalog.named(puzzle)),
                null,
                null,
                null,
                Map.of(),
                Map.of(),
                UTF_8,
                BoardEncoding.USUAL,
                MoveStyle.DEFAULT,
                true);
    }

    public static ReadOptions options(Map<Role, String> columns, Charset encoding) {
        return new ReadOptions(
                null, null, null, null, columns, Map.of(), encoding, BoardEncoding.USUAL, MoveStyle.DEFAULT, true);
    }

    public List<CSVRecord> rows() throws IOException {
        return CSVParser.parse(results, CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
    }

    /** Returns each record's line and answer, in the form {@code "line 2: 3, line 3: rejected"}. */
    public String answersByLine() throws IOException {
        return rows().stream()
                .map(row -> "line " + row.get("line") + ": "
                        + (row.get("answer").isEmpty() ? row.get("status") : row.get("answer")))
                .collect(joining(", "));
    }
}
