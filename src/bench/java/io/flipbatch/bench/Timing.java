package io.flipbatch.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** Runs commands as separate processes and measures their wall time, for {@link Benchmarks}. */
final class Timing {
    static final Path WORK = Path.of("target", "bench");

    /** The main input file. Every command also gets this file as its standard input, so the file must exist. */
    static final Path INPUT = WORK.resolve("input.csv");

    private static final int ROUNDS = 3;

    private Timing() {}

    /** Returns the command line that solves this input file. */
    static String solve(Path input) {
        return "bin/flipbatch solve " + input + " --force -o " + WORK.resolve("out");
    }

    /** Measures the command, and prints a Markdown table row with the job's name and the seconds. */
    static void time(String job, String command) throws Exception {
        print("| %s | %.2f |", job, seconds(command)[0]);
    }

    /**
     * Returns each command's median time over three runs. The commands take turns, so that a change in the machine's
     * load affects them all alike.
     */
    static double[] seconds(String... commands) throws Exception {
        double[][] times = new double[commands.length][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < commands.length; i++) {
                long start = System.nanoTime();
                run(commands[i]);
                times[i][round] = (System.nanoTime() - start) / 1e9;
            }
        }
        return Arrays.stream(times)
                .mapToDouble(all -> Arrays.stream(all).sorted().toArray()[ROUNDS / 2])
                .toArray();
    }

    /** Runs the command, and throws if it fails. The command is split at spaces, without any quoting. */
    static void run(String command) throws Exception {
        ProcessBuilder process = new ProcessBuilder(command.split(" "))
                .redirectInput(INPUT.toFile())
                .redirectOutput(WORK.resolve("stdout").toFile())
                .redirectError(WORK.resolve("stderr").toFile());
        if (process.start().waitFor() != 0) {
            throw new IllegalStateException(command + " failed: " + Files.readString(WORK.resolve("stderr")));
        }
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
