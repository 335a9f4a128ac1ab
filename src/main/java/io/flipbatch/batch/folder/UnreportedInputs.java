package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;

import io.flipbatch.batch.RunResult;
import io.flipbatch.io.AtomicFile;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Pattern;

/**
 * Remembers which inputs have been solved, but have not yet appeared in the summary of a finished run.
 *
 * <p>Suppose that a run solves a file with bad records, and is then killed. With {@code --skip-unchanged --attention
 * new}, the next run would skip that file, and nobody would hear of the bad records. So each input's name is added to a
 * hidden file before its results are published, and is removed only after a run has reported the input.
 */
final class UnreportedInputs {
    private static final Pattern WELL_ENCODED = Pattern.compile("([-+*.\\w]|%\\p{XDigit}{2})++");

    private final OutputFolder folder;
    private final Path file;

    /** The input names, URL-encoded so that even a name with a line break takes one line of the file. */
    private final Set<String> names = new ConcurrentSkipListSet<>();

    UnreportedInputs(OutputFolder folder, Path file) throws IOException {
        this.folder = folder;
        this.file = file;
        if (Files.exists(file)) {
            names.addAll(Files.readAllLines(file, ISO_8859_1));
            names.remove("");
        }
    }

    boolean contains(String input) {
        return names.contains(encoded(input));
    }

    /**
     * Returns the names of the inputs that were solved but have not appeared in a summary yet. A name that cannot be
     * decoded, for example because a crash left it half written, is skipped.
     */
    List<String> list() {
        return names.stream()
                .filter(WELL_ENCODED.asMatchPredicate())
                .map(name -> URLDecoder.decode(name, UTF_8))
                .toList();
    }

    /** Remembers that these inputs have not appeared in a summary yet. Returns once their names are safely on disk. */
    void add(List<String> inputs) throws IOException {
        List<String> lines = inputs.stream().map(UnreportedInputs::encoded).toList();
        // A power cut may have left the file's last line unfinished. Start with a line break, so that the first new
        // name is not joined to that line.
        Files.writeString(file, "\n" + String.join("\n", lines), CREATE, APPEND, DSYNC);
        names.addAll(lines);
    }

    /**
     * Forgets the inputs of a finished run, because the user has now seen them in the run's summary. All other inputs
     * are still remembered as unreported.
     */
    void markReported(RunResult run) throws IOException {
        run.inputs().forEach(input -> names.remove(encoded(input.name())));
        if (names.isEmpty()) {
            folder.staging().run(() -> Files.deleteIfExists(file));
        } else {
            folder.staging().write(file, String.join("\n", names).getBytes(ISO_8859_1), AtomicFile::publish);
        }
    }

    private static String encoded(String name) {
        return URLEncoder.encode(name, UTF_8);
    }
}
