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
 * A program and every process that it starts, so that all can be killed.
 *
 * <p>A child whose parent has gone is nobody's descendant, so on Linux the family also carries two marks that children
 * inherit. One is an environment variable. The other survives {@code env -i} and a new session too: a limit on file
 * locks, which Linux has long ceased to enforce, set by {@code prlimit} to a number that no other process has.
 */
final class ProcessFamily {
    private static final String VARIABLE = "FLIPBATCH_RUN";
    private static final String PRLIMIT = "/usr/bin/prlimit";
    private static final Pattern LOCK_LIMIT = Pattern.compile("Max file locks +(\\S+) +(\\S+)");
    private static final boolean CAN_LIMIT = Files.isExecutable(Path.of(PRLIMIT))
            && lockLimit(ProcessHandle.current(), 2).equals("unlimited");
    private static final int KILL_ROUNDS = 200;

    private final String mark = Long.toString(ThreadLocalRandom.current().nextLong(1L << 30, 1L << 31));
    private final Set<ProcessHandle> earlier = ProcessHandle.allProcesses().collect(Collectors.toSet());
    private final Set<ProcessHandle> known = new LinkedHashSet<>();

    Process start(ProcessBuilder builder) throws IOException {
        builder.environment().put(VARIABLE, mark);
        if (CAN_LIMIT) {
            builder.command(Stream.concat(Stream.of(PRLIMIT, "--locks=" + mark + ":", "--"), builder.command().stream())
                    .toList());
        }
        Process process = builder.start();
        known.add(process.toHandle());
        return process;
    }

    /** Whether the exit code and last words are those of {@code prlimit}, which could not start the program. */
    static boolean neverStarted(int exit, String lastErrorLine) {
        return CAN_LIMIT && (exit == 126 || exit == 127) && lastErrorLine.startsWith("prlimit: ");
    }

    /** Notes the children while their parents can still name them. */
    void noteDescendants() {
        known.removeIf(process -> !process.isAlive());
        known.addAll(known.stream().flatMap(ProcessHandle::descendants).toList());
    }

    void kill() {
        noteDescendants();
        known.forEach(ProcessHandle::destroyForcibly);
        // A process can start another as it dies, so look again until none is left.
        for (int round = 0; round < KILL_ROUNDS && killMarked(); round++) {
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
    }

    private boolean killMarked() {
        List<ProcessHandle> marked = ProcessHandle.allProcesses()
                .filter(process -> !earlier.contains(process) && isMarked(process))
                .filter(process -> !proc(process, "status").contains("(zombie)"))
                .toList();
        marked.forEach(ProcessHandle::destroyForcibly);
        return !marked.isEmpty();
    }

    private boolean isMarked(ProcessHandle process) {
        return lockLimit(process, 1).equals(mark) || proc(process, "environ").contains(VARIABLE + "=" + mark + "\0");
    }

    /** The soft limit is in column 1, and the hard limit in column 2. */
    private static String lockLimit(ProcessHandle process, int column) {
        Matcher line = LOCK_LIMIT.matcher(proc(process, "limits"));
        return line.find() ? line.group(column) : "";
    }

    private static String proc(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), file), ISO_8859_1);
        } catch (IOException goneOrHidden) {
            return "";
        }
    }
}
