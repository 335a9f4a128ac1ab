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
 * One run of a program. Its streams are files, so nothing can block on a pipe. Closing the run, or stopping
 * flipbatch, kills every process that it started and deletes the files.
 */
final class Execution implements Closeable {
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
            throw cannotStart(command, cause.replaceFirst("^.*error[=:] ?\\d+,? ", ""));
        }
    }

    /** Refuses a program that turns out never to have started. */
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

    /** Keeps track of the children, and keeps a chatty program from filling the disk. */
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
            // The program was killed by our own clean-up, which is no verdict on it.
            throw new IOException("stopped by a signal", stopping);
        }
    }
}
