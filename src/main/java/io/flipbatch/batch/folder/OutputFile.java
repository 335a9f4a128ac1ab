package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.flipbatch.batch.rows.ResultColumn;
import io.flipbatch.io.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * The kinds of file that {@code flipbatch solve} writes to its output folder. Each kind has a file name, or the ending
 * of a file name. It also has some fixed text, such as a CSV header, that always appears at or near the start of the
 * file. That text lets flipbatch recognise its own output, but does not show whether a user has edited the file.
 */
public enum OutputFile {
    CSV_RESULTS(
            ".results.csv",
            ResultColumn.FIRST.stream().map(ResultColumn::toString).collect(joining(","))),
    JSON_RESULTS(".results.jsonl", "{\"line\":"),
    REJECTS(".rejects.csv", OutputFile.REJECTS_HEADER),
    SUMMARY(".summary.json", Json.SIGNATURE),
    RUN_SUMMARY("summary.json", Json.SIGNATURE),
    RUN_TABLE("summary.csv", RunSummary.TABLE_HEADER + "\n"),
    METRICS("metrics.prom", "# HELP " + Metrics.PREFIX),
    HISTORY("history.csv", History.HEADER),
    REPORT("report.html", "<meta name=\"generator\" content=\"flipbatch");

    static final String REJECTS_HEADER = "line,id,column,reason,text";
    static final List<OutputFile> PER_INPUT = List.of(SUMMARY, CSV_RESULTS, JSON_RESULTS, REJECTS);
    static final List<OutputFile> PER_RUN = List.of(RUN_SUMMARY, RUN_TABLE, METRICS, HISTORY, REPORT);
    private static final int HEAD_BYTES = 512;

    private final String ending;
    private final String signature;

    OutputFile(String ending, String signature) {
        this.ending = ending;
        this.signature = signature;
    }

    /** Returns the name of a file that all inputs share, such as {@code summary.json} or {@code history.csv}. */
    public String fileName() {
        return ending;
    }

    /**
     * Returns the name of one input's own output file, such as {@code a.csv.results.csv} for the input {@code a.csv}.
     */
    public String fileName(String input) {
        return input + ending;
    }

    /** Returns whether the file starts like this kind of output file. Returns false if the file cannot be read. */
    boolean matchesStartOf(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
            return ending.endsWith(".csv") ? head.startsWith(signature) : head.contains(signature);
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns whether the file's name and first bytes show that it is an output file of flipbatch. */
    static boolean isFlipbatchOutput(Path file) {
        String name = String.valueOf(file.getFileName());
        return Arrays.stream(values()).anyMatch(kind -> name.endsWith(kind.ending) && kind.matchesStartOf(file))
                || (name.equals("audit.json") && SUMMARY.matchesStartOf(file));
    }
}
