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
 * The kinds of file in an output folder, and how each starts. That shows a file's format, and never that it may be
 * replaced.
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

    /** The name of a file of the whole run. */
    public String fileName() {
        return ending;
    }

    /** The name of an input's file. */
    public String fileName(String input) {
        return input + ending;
    }

    /** Whether a file starts as this kind does. One that cannot be read does not. */
    boolean recognises(Path file) {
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

    /** Whether flipbatch wrote this file, by its name and its start. */
    static boolean isOurs(Path file) {
        String name = String.valueOf(file.getFileName());
        return Arrays.stream(values()).anyMatch(kind -> name.endsWith(kind.ending) && kind.recognises(file))
                || (name.equals("audit.json") && SUMMARY.recognises(file));
    }
}
