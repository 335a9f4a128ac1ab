package io.flipbatch.testset.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.fault.Refusal;
import io.flipbatch.io.Folders;
import io.flipbatch.text.Span;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The processes and temporary files of one run of a user's {@link Program}. The standard streams are redirected to
 * files, so that neither side can block on a full pipe. Closing the run, or stopping flipbatch, kills every process
 * that the run started and deletes the files.
 */
final class Execution implements Closeable {
    /** The file for standard error is emptied when it exceeds this size, because only its last line is ever shown. */
    private static final int MOST_ERROR_BYTES = 1 << 20;

    private static final int LAST_LINE_LENGTH = 200;

    private final Path folder = Folders.temporaryFolder();
    private final Path in = folder.resolve("in");
    private final Path out = folder.resolve("out");
    private final Path err = folder.resolve("err");
    private final ProcessFamily family = new ProcessFamily();
    private final Thread onSignal = new Thread(this::cleanUp);

    Execution() throws IOException {
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    synchronized Process start(List<String> command, InputStream input) throws IOException, Refusal {
        Files.copy(input, in);
        try {
            return family.start(new ProcessBuilder(command)
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(ProcessBuilder.Redirect.appendTo(err.toFile())));
        } catch (IOException e) {
            String cause = String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
            // Java reports 'error=2, No such file or directory'. The user needs only the words after the number.
            throw cannotStart(command, cause.replaceFirst("^.*error[=:] ?\\d+,? ", ""));
        }
    }

    /**
     * Throws if the user's program never started. On Linux the program is launched through the wrapper command {@code
     * prlimit}. So a failure to start must be recognised from the wrapper's exit code and error message.
     */
    void checkStarted(List<String> command, int exit) throws IOException, Refusal {
        String line = lastErrorLine();
        if (ProcessFamily.neverStarted(exit, line)) {
            throw cannotStart(command, line.substring(line.lastIndexOf(": ") + 2));
        }
    }

    private static Refusal cannotStart(List<String> command, String cause) {
        String program = command.get(0);
        File file = new File(program);
        String hint = "";
        if (file.isFile() && file.getParent() == null) {
            hint = "; a program in this folder is named ./" + program;
        } else if (file.isFile() && file.canExecute()) {
            hint = "; check the interpreter that its first line names, and that the line does not end in CRLF";
        }
        return new Refusal("cannot start " + program + ": " + cause + hint);
    }

    /**
     * Records new child processes, and empties the file for standard error if it has grown too large. Call it regularly
     * while the program runs.
     */
    synchronized void watch() throws IOException {
        family.noteDescendants();
        if (Files.size(err) > MOST_ERROR_BYTES) {
            Files.write(err, new byte[0]);
        }
    }

    long outputBytes() throws IOException {
        return Files.size(out);
    }

    InputStream output() throws IOException {
        return Files.newInputStream(out);
    }

    /** Returns the last line that the program wrote to standard error, shortened to fit in a message. */
    String lastErrorLine() throws IOException {
        try (InputStream bytes = Files.newInputStream(err)) {
            bytes.skipNBytes(Math.max(0, Files.size(err) - 8 * LAST_LINE_LENGTH));
            String tail = new String(bytes.readNBytes(8 * LAST_LINE_LENGTH), UTF_8).strip();
            return Span.of(tail.substring(tail.lastIndexOf('\n') + 1)).head(LAST_LINE_LENGTH);
        }
    }

    private synchronized void cleanUp() {
        family.kill();
        Stream.of(in, out, err, folder).forEach(path -> path.toFile().delete());
    }

    @Override
    public void close() throws IOException {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException stopping) {
            // The JVM is shutting down, so the shutdown hook may have killed the program. The exception prevents that
            // from being reported as a crash of the program.
            throw new IOException("stopped by a signal", stopping);
        }
    }
}
