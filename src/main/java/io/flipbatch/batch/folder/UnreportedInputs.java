package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.RunResult;
import io.flipbatch.io.AtomicFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.TreeSet;

/**
 * The inputs whose results no run has reported yet. A name goes into a hidden file before its results are published,
 * and leaves once a run has reported it. So what a killed run solved is new to the next run, though that skips it.
 */
public final class UnreportedInputs {
    private final OutputFolder folder;
    private final Path file;

    /** URL-encoded, so that any name is one line. */
    private final Set<String> names = new TreeSet<>();

    UnreportedInputs(OutputFolder folder, Path file) throws IOException {
        this.folder = folder;
        this.file = file;
        if (Files.exists(file)) {
            Files.readString(file, ISO_8859_1)
                    .lines()
                    .filter(line -> !line.isEmpty())
                    .forEach(names::add);
        }
    }

    boolean contains(String input) {
        return names.contains(encoded(input));
    }

    void add(String input) throws IOException {
        // The line end comes first, since a power cut may have left the last line open.
        Files.writeString(
                file,
                "\n" + encoded(input),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND,
                StandardOpenOption.DSYNC);
        names.add(encoded(input));
    }

    /** Strikes out a run's inputs. Any other waits for a run that includes it. */
    public void reported(RunResult run) throws IOException {
        run.inputs().forEach(input -> names.remove(encoded(input.name())));
        if (names.isEmpty()) {
            folder.staging().run(() -> Files.deleteIfExists(file));
            return;
        }
        try (AtomicFile rest = folder.staging().start(file)) {
            rest.stream().write(String.join("\n", names).getBytes(ISO_8859_1));
            folder.staging().run(rest::publish);
        }
    }

    private static String encoded(String name) {
        return URLEncoder.encode(name, UTF_8);
    }
}
