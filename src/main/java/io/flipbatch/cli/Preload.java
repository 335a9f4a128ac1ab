package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.files.Json;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.tally.Tally;
import io.flipbatch.tally.TallyJson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Loads on a second core what {@code solve} is about to need, while the first parses the command line. */
final class Preload {
    private Preload() {}

    static void start() {
        Thread thread = new Thread(Preload::load, "preload");
        thread.setDaemon(true);
        thread.start();
    }

    private static void load() {
        Logging.context();
        byte[] sample = "puzzle,start\nrgb,RGB\n".getBytes(UTF_8);
        try (Batch batch = new Batch(new SolveOptions(ReadOptions.DEFAULTS, false, 0), 1)) {
            Tally tally =
                    batch.solve("", new ByteArrayInputStream(sample), OutputStream.nullOutputStream(), none -> {});
            Json.bytes(TallyJson.summary(tally, 1, 1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
