package io.flipbatch.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the performance tables in Markdown. Whole processes take turns, and the median of three counts. */
public final class Benchmarks {
    private static final Path WORK = Path.of("target", "bench");
    private static final Path INPUT = WORK.resolve("input.csv");
    private static final Path OTHER = WORK.resolve("other.txt");
    private static final int ROUNDS = 3;
    /** The textbook program is timed on this share of the grid workload, which would take it minutes. */
    private static final int GRID_SCALE = 50;

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        double megabytes = Double.parseDouble(args[0]);
        List<String> parts = args.length > 1
                ? List.of(args).subList(1, args.length)
                : List.of("speed", "variations", "kernels", "boards", "levels");
        if (parts.contains("speed")) {
            speed(megabytes);
        }
        if (parts.contains("variations")) {
            variations(megabytes);
        }
        if (parts.contains("kernels")) {
            kernels();
        }
        if (parts.contains("boards")) {
            boardsAndStartUp();
        }
        if (parts.contains("levels")) {
            levels();
        }
    }

    private static void speed(double megabytes) throws Exception {
        print("%n| workload | flipbatch s | textbook s | `wc -l` s | times "
                + "the textbook's speed |%n|---|---|---|---|---|");
        for (Workload workload : Workload.CLASSIC) {
            againstTextbook(workload, megabytes);
        }
    }

    private static void variations(double megabytes) throws Exception {
        print("%n| workload | compared with the table on all threads | times as long |%n|---|---|---|");
        for (Workload workload : List.of(Workload.GRID, Workload.MIXED)) {
            variations(workload, megabytes);
        }
    }

    private static void kernels() throws RunnerException {
        print("%n| workload | frame | and split and pack | and solve | and count and write |%n|---|---|---|---|---|");
        for (Workload workload : Workload.CLASSIC) {
            Options options = new OptionsBuilder()
                    .param("workload", workload.name())
                    .verbosity(VerboseMode.SILENT)
                    .shouldFailOnError(true)
                    .build();
            Object[] stages = new Runner(options)
                    .run().stream()
                            .map(stage -> stage.getPrimaryResult().getScore())
                            .toArray();
            print("| " + workload + " | %.2f | %.2f | %.2f | %.2f |", stages);
        }
    }

    private static void boardsAndStartUp() throws Exception {
        Files.writeString(INPUT, "");
        print("%n| solvable boards | seconds for the whole run |%n|---|---|");
        for (String size : List.of("39x39", "61x61", "65x65", "2000x2000")) {
            run("bin/flipbatch generate --puzzle lights-out --count 1 --unsolvable-rate 0 --size " + size
                    + " --force -o " + INPUT);
            print("| one of %s | %.2f |", size, seconds(solve(INPUT))[0]);
        }
        Files.writeString(INPUT, "3\n000\n010\n");
        double[] start = seconds("bin/flipbatch key -", "java -version");
        print("%n`bin/flipbatch key -` takes %.0f ms, and `java -version` %.0f ms.", 1000 * start[0], 1000 * start[1]);
    }

    private static void levels() throws Exception {
        Files.writeString(INPUT, "");
        print("%n| job | seconds |%n|---|---|");
        String generate = "bin/flipbatch generate --puzzle lights-out --force -o " + INPUT;
        time(
                "generate 10,000 distinct 7x7 levels with answers 5 to 25",
                generate + " --size 7 --count 1e4 --distinct --answer 5..25");
        run(generate + " --size 5 --count 1e6 --unsolvable-rate 0 --moves");
        time("solve a million 5x5 boards", solve(INPUT));
        time("solve them, and grade an attempt at each", solve(INPUT) + " --column attempt=moves");
        run(generate + " --size 10 --count 5e6");
        time("audit five million 10x10 boards", "bin/flipbatch audit " + INPUT + " -o " + WORK.resolve("out"));
    }

    private static void time(String job, String command) throws Exception {
        print("| %s | %.2f |", job, seconds(command)[0]);
    }

    private static void againstTextbook(Workload workload, double megabytes) throws Exception {
        int scale = workload == Workload.GRID ? GRID_SCALE : 1;
        workload.write(INPUT, megabytes, Workload.Spelling.TABLE);
        Path part = scale == 1 ? INPUT : workload.write(OTHER, megabytes / scale, Workload.Spelling.TABLE);
        double[] times = seconds(solve(INPUT), "wc -l " + INPUT, WORK.resolve("textbook") + " " + part);
        checkAnswers();
        print(
                "| %s | %.2f | %.2f | %.2f | %.1f |",
                workload, times[0], times[2] * scale, times[1], times[2] * scale / times[0]);
    }

    /** The textbook program ran last, so its answers are still in the output file. */
    private static void checkAnswers() throws IOException {
        try (BufferedReader theirs = Files.newBufferedReader(WORK.resolve("stdout"));
                BufferedReader ours = Files.newBufferedReader(WORK.resolve("out/input.csv.results.csv"))) {
            ours.readLine();
            for (String line = theirs.readLine(); line != null; line = theirs.readLine()) {
                String[] fields = ours.readLine().split(",");
                if (!line.equals(fields[1] + "," + fields[5])) {
                    throw new IllegalStateException("the answers differ at " + line);
                }
            }
        }
    }

    private static void variations(Workload workload, double megabytes) throws Exception {
        workload.write(INPUT, megabytes, Workload.Spelling.TABLE);
        compare(workload, "one thread", solve(INPUT) + " --threads 1");
        compare(workload, "as a line file", solve(workload.write(OTHER, megabytes, Workload.Spelling.LINES)));
        compare(workload, "every field quoted", solve(workload.write(OTHER, megabytes, Workload.Spelling.QUOTED)));
        compare(workload, "as JSON Lines", solve(workload.write(OTHER, megabytes, Workload.Spelling.JSON_LINES)));
        for (Workload variant :
                workload == Workload.GRID ? List.of(Workload.SQUARE, Workload.MOD3) : List.<Workload>of()) {
            compare(
                    workload,
                    "as the variant " + variant,
                    solve(variant.write(OTHER, megabytes, Workload.Spelling.TABLE)));
        }
        compare(workload, "a tenth of the rows", solve(workload.write(OTHER, megabytes / 10, Workload.Spelling.TABLE)));
    }

    private static void compare(Workload workload, String how, String command) throws Exception {
        double[] times = seconds(command, solve(INPUT));
        print("| %s | %s | %.2f |", workload, how, times[0] / times[1]);
    }

    private static String solve(Path input) {
        return "bin/flipbatch solve " + input + " --force -o " + WORK.resolve("out");
    }

    private static double[] seconds(String... commands) throws Exception {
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

    private static void run(String command) throws Exception {
        ProcessBuilder process = new ProcessBuilder(command.split(" "))
                .redirectInput(INPUT.toFile())
                .redirectOutput(WORK.resolve("stdout").toFile())
                .redirectError(WORK.resolve("stderr").toFile());
        if (process.start().waitFor() != 0) {
            throw new IllegalStateException(command + " failed: " + Files.readString(WORK.resolve("stderr")));
        }
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
