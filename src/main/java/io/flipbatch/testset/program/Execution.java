package io.flipbatch.testset.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.text.Refusal;
import io.flipbatch.text.Span;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One run of a program. Its streams are files, so nothing can block on a pipe. Closing the run, or stopping
 * flipbatch, kills every process that it started and deletes the files.
 */
final class Execution implements Closeable {
    /** Children inherit this variable, so it finds those whose parent has gone, where the system shows it. */
    private static final String MARKER = "FLIPBATCH_RUN";

    private static final int MOST_ERROR_BYTES = 1 << 20;
    private static final int LAST_LINE_LENGTH = 200;
    private static final int KILL_ROUNDS = 200;

    private final Path folder = Files.createTempDirectory("flipbatch");
    private final Path in = folder.resolve("in");
    private final Path out = folder.resolve("out");
    private final Path err = folder.resolve("err");
    private final Set<ProcessHandle> earlier = ProcessHandle.allProcesses().collect(Collectors.toSet());
    private final Set<ProcessHandle> family = new LinkedHashSet<>();
    private final Thread onSignal = new Thread(this::cleanUp);

    Execution() throws IOException {
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    synchronized Process start(List<String> command, byte[] input) throws IOException, Refusal {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(Files.write(in, input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(err.toFile()));
        builder.environment().put(MARKER, folder.toString());
        try {
            Process process = builder.start();
            family.add(process.toHandle());
            return process;
        } catch (IOException e) {
            String cause = String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
            throw new Refusal(
                    "cannot start " + command.get(0) + ": " + cause.replaceFirst("^.*error[=:] ?\\d+,? ", ""));
        }
    }

    /** Notes the children while their parents can still name them, and keeps a chatty program from filling the disk. */
    synchronized void watch() throws IOException {
        noteDescendants();
        if (Files.size(err) > MOST_ERROR_BYTES) {
            Files.write(err, new byte[0]);
        }
    }

    private void noteDescendants() {
        family.removeIf(process -> !process.isAlive());
        family.addAll(family.stream().flatMap(ProcessHandle::descendants).toList());
    }

    long outputBytes() throws IOException {
        return Files.size(out);
    }

    byte[] output(int most) throws IOException {
        try (InputStream bytes = Files.newInputStream(out)) {
            return bytes.readNBytes(most);
        }
    }

    String lastErrorLine() throws IOException {
        try (InputStream bytes = Files.newInputStream(err)) {
            bytes.skipNBytes(Math.max(0, Files.size(err) - 8 * LAST_LINE_LENGTH));
            String tail = new String(bytes.readNBytes(8 * LAST_LINE_LENGTH), UTF_8).strip();
            return Span.of(tail.substring(tail.lastIndexOf('\n') + 1)).head(LAST_LINE_LENGTH);
        }
    }

    private synchronized void cleanUp() {
        noteDescendants();
        family.forEach(ProcessHandle::destroyForcibly);
        // A process can start another as it dies, so look again until none is left.
        for (int round = 0; round < KILL_ROUNDS && killMarked(); round++) {
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
        Stream.of(in, out, err, folder).forEach(path -> path.toFile().delete());
    }

    private boolean killMarked() {
        List<ProcessHandle> marked = ProcessHandle.allProcesses()
                .filter(process -> !earlier.contains(process) && isMarked(process))
                .toList();
        marked.forEach(ProcessHandle::destroyForcibly);
        return !marked.isEmpty();
    }

    private boolean isMarked(ProcessHandle process) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc", Long.toString(process.pid()), "environ"));
            return new String(environment, UTF_8).contains(MARKER + "=" + folder + "\0");
        } catch (IOException goneOrNotOurs) {
            return false;
        }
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
