package io.flipbatch.batch.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.output.Json;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.source.Input;
import io.flipbatch.io.Checksum;
import io.flipbatch.io.Release;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An input's {@code summary.json}: its tally, and all that a later run needs to know that the results still stand.
 *
 * @param source the input's real path, or {@code -} for standard input
 * @param options the fingerprint of the options that decide results
 */
record InputSummary(
        String version,
        String source,
        String options,
        Checksum content,
        Checksum results,
        Checksum rejects,
        Tally tally) {
    private static final Logger LOG = LoggerFactory.getLogger(InputSummary.class);

    static String source(Input input) throws IOException {
        if (input instanceof Input.Stored stored) {
            return (Files.isRegularFile(stored.path())
                            ? stored.path().toRealPath()
                            : stored.path().toAbsolutePath())
                    .toString();
        }
        return "-";
    }

    /** The summary in a file, if there is one that this version can read. */
    static Optional<InputSummary> read(Path file) throws IOException {
        return read(file, json -> {
            JsonObject checksums = json.getAsJsonObject("checksums");
            return new InputSummary(
                    json.get("version").getAsString(),
                    json.get("source").getAsString(),
                    json.get("options").getAsString(),
                    checksum(checksums.getAsJsonObject("input")),
                    checksum(checksums.getAsJsonObject("results")),
                    checksum(checksums.getAsJsonObject("rejects")),
                    TallyJson.read(json));
        });
    }

    private static <T> Optional<T> read(Path file, Function<JsonObject, T> part) throws IOException {
        if (!OutputFile.SUMMARY.recognises(file)) {
            return Optional.empty();
        }
        String text = new String(Files.readAllBytes(file), UTF_8);
        try {
            return Optional.of(part.apply(JsonParser.parseString(text).getAsJsonObject()));
        } catch (RuntimeException damaged) {
            // Gson's tree reports a missing or mistyped field by whichever unchecked exception is nearest.
            LOG.debug("{} is damaged, and will be written again", Visible.text(file.toString()));
            return Optional.empty();
        }
    }

    byte[] toJson(String name, double wallSeconds) {
        JsonObject json = TallyJson.summary(tally, wallSeconds, tally.counts().records());
        json.addProperty("name", name);
        json.addProperty("source", source);
        json.addProperty("options", options);
        JsonObject checksums = new JsonObject();
        checksums.add("input", json(content));
        checksums.add("results", json(results));
        checksums.add("rejects", json(rejects));
        json.add("checksums", checksums);
        return Json.bytes(json);
    }

    private static JsonObject json(Checksum checksum) {
        JsonObject json = new JsonObject();
        json.addProperty("bytes", checksum.bytes());
        json.addProperty("crc32c", checksum.crc32c());
        return json;
    }

    private static Checksum checksum(JsonObject json) {
        return new Checksum(json.get("bytes").getAsLong(), json.get("crc32c").getAsLong());
    }

    /** The source that the summary in {@code file} names, if that is not {@code input} and still exists. */
    static Optional<String> otherSource(Path file, Input input) throws IOException {
        Optional<String> source = read(file, json -> json.get("source").getAsString());
        return source.isPresent() && isAnotherFile(source.get(), input) ? source : Optional.empty();
    }

    private static boolean isAnotherFile(String source, Input input) throws IOException {
        try {
            Path earlier = Path.of(source);
            return earlier.isAbsolute()
                    && Files.isRegularFile(earlier)
                    && !(input instanceof Input.Stored stored
                            && Files.exists(stored.path())
                            && Files.isSameFile(earlier, stored.path()));
        } catch (InvalidPathException notInThisLocale) {
            return !source.equals(source(input));
        }
    }

    /** Whether solving the input again would give just the files that are in the folder. */
    boolean stillHolds(Input.Stored input, SolveOptions now, OutputFolder folder) {
        try {
            return version.equals(Release.VERSION)
                    && options.equals(now.fingerprint())
                    && content.matches(input.path())
                    && results.matches(folder.file(OutputFile.RESULTS, input.name()))
                    && rejects.matches(folder.file(OutputFile.REJECTS, input.name()));
        } catch (IOException e) {
            // Solving it will tell what cannot be read.
            return false;
        }
    }
}
