package io.flipbatch.testset.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tracks a user's program and every process that it starts, so that {@link Execution} can kill them all.
 *
 * <p>Listing the program's descendants is not enough, because a process drops off that list when its parent exits. So
 * on Linux, the program is tagged with a random number that all its children inherit.
 *
 * <p>The tag is stored in an environment variable. A child may clear its environment, so a second copy is hidden in the
 * resource limit {@code RLIMIT_LOCKS}. Children inherit this limit too, and Linux ignores its value, so setting it does
 * not affect the program.
 */
final class ProcessFamily {
    private static final String VARIABLE = "FLIPBATCH_RUN";
    private static final String PRLIMIT = "/usr/bin/prlimit";
    private static final Pattern LOCK_LIMIT = Pattern.compile("Max file locks +(\\S+) +(\\S+)");
    private static final boolean CAN_USE_PRLIMIT = Files.isExecutable(Path.of(PRLIMIT))
            && lockLimit(ProcessHandle.current(), 2).equals("unlimited");
    /**
     * How many times {@link #kill} searches for remaining processes and kills them. The limit keeps a process that
     * cannot be killed from hanging flipbatch.
     */
    private static final int KILL_ROUNDS = 200;

    private final String mark = Long.toString(ThreadLocalRandom.current().nextLong(1L << 30, 1L << 31));
    private final Set<ProcessHandle> existedBefore =
            ProcessHandle.allProcesses().collect(Collectors.toSet());
    private final Set<ProcessHandle> known = new LinkedHashSet<>();

    Process start(ProcessBuilder builder) throws IOException {
        builder.environment().put(VARIABLE, mark);
        if (CAN_USE_PRLIMIT) {
            builder.command(Stream.concat(Stream.of(PRLIMIT, "--locks=" + mark + ":", "--"), builder.command().stream())
                    .toList());
        }
        Process process = builder.start();
        known.add(process.toHandle());
        return process;
    }

    /** Returns whether this exit code and error line mean that {@code prlimit} could not start the user's program. */
    static boolean neverStarted(int exit, String lastErrorLine) {
        return CAN_USE_PRLIMIT && (exit == 126 || exit == 127) && lastErrorLine.startsWith("prlimit: ");
    }

    /** Records the current descendants of the program, so that they can be killed even after their parents exit. */
    void noteDescendants() {
        known.removeIf(process -> !process.isAlive());
        known.addAll(known.stream().flatMap(ProcessHandle::descendants).toList());
    }

    void kill() {
        noteDescendants();
        known.forEach(ProcessHandle::destroyForcibly);
        // A process can start a child just before it is killed, so the search repeats until it finds no process.
        for (int round = 0; round < KILL_ROUNDS && killMarked(); round++) {
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
    }

    /**
     * Kills every process that is still running and carries the tag of the user's program. Returns whether there was
     * any such process.
     */
    private boolean killMarked() {
        List<ProcessHandle> marked = ProcessHandle.allProcesses()
                .filter(process -> !existedBefore.contains(process) && isMarked(process))
                .filter(process -> !readProcFile(process, "status").contains("(zombie)"))
                .toList();
        marked.forEach(ProcessHandle::destroyForcibly);
        return !marked.isEmpty();
    }

    /**
     * Returns whether a process is the user's program or one of its descendants. It looks for the random tag that
     * {@link #start} gave to the program, and that child processes inherit.
     */
    private boolean isMarked(ProcessHandle process) {
        return lockLimit(process, 1).equals(mark)
                || readProcFile(process, "environ").contains(VARIABLE + "=" + mark + "\0");
    }

    /**
     * Returns a process's limit on the number of file locks, as Linux shows it under {@code /proc}, or "" if it is
     * unknown.
     *
     * @param column 1 for the soft limit, or 2 for the hard limit
     */
    private static String lockLimit(ProcessHandle process, int column) {
        Matcher line = LOCK_LIMIT.matcher(readProcFile(process, "limits"));
        return line.find() ? line.group(column) : "";
    }

    /** Returns a file from the process's folder in {@code /proc}, or "" if that file cannot be read. */
    private static String readProcFile(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), file), ISO_8859_1);
        } catch (IOException goneOrHidden) {
            return "";
        }
    }
}
