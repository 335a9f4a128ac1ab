package io.flipbatch.bench;

import static io.flipbatch.bench.Timing.INPUT;
import static io.flipbatch.bench.Timing.WORK;
import static io.flipbatch.bench.Timing.print;
import static io.flipbatch.bench.Timing.run;
import static io.flipbatch.bench.Timing.seconds;
import static io.flipbatch.bench.Timing.solve;
import static io.flipbatch.bench.Timing.time;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures flipbatch, and prints the tables of {@code docs/performance.md} in Markdown. The first argument is the size
 * of each input in megabytes. Any further arguments name the tables to print; the default is all of them.
 *
 * <p>The "textbook program" is {@code src/bench/textbook.cpp}, a plain C++ solver that serves as the baseline.
 */
public final class Benchmarks {
    /** A second input file, for runs that are compared with a run on {@link Timing#INPUT}. */
    private static final Path SECOND_INPUT = WORK.resolve("other.txt");

    private static final int REPLIES = 100_000;
    private static final int ROUND_TRIPS = 20_000;
    /**
     * The textbook program would take minutes on the whole grid workload. So it gets an input that is this many times
     * smaller, and its time is multiplied by this number.
     */
    private static final int GRID_SCALE = 50;

    /**
     * Arguments of {@code generate} for boards with too many solutions to compare them all. They measure the solver's
     * search by information sets.
     */
    private static final List<String> HARD_LEVELS = List.of(
            "lights-out+mod3+wrap --size 12 --answer 44",
            "lights-out+mod3+square --size 20 --answer 25",
            "lights-out+mod3+row-column --size 10 --answer 27",
            "lights-out+row-column --size 49 --answer 76",
            "lights-out+wrap --size 31 --answer 134",
            "lights-out --size 123 --answer 488");

    /** A wiring of five lamps that has far more solutions than states. It measures the solver's search over states. */
    private static final String MANY_SWITCHES = "[[0],[1],[2],[3],[4],[0,1],[0,2],[0,3],[0,4],[1,2],[1,3],[1,4],[2,3],"
            + "[2,4],[3,4],[0,1,2],[0,1,3],[0,2,4],[1,2,3],[2,3,4],[0,1,2,3],[0,3],[1,4],[]]";

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        double megabytes = Double.parseDouble(args[0]);
        List<String> parts = args.length > 1
                ? List.of(args).subList(1, args.length)
                : List.of(
                        "speed",
                        "variations",
                        "kernels",
                        "boards",
                        "switches",
                        "parquet",
                        "files",
                        "levels",
                        "replies");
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
        if (parts.contains("switches")) {
            switches();
        }
        if (parts.contains("parquet")) {
            parquet();
        }
        if (parts.contains("files")) {
            SmallFiles.printTable();
        }
        if (parts.contains("levels")) {
            levels();
        }
        if (parts.contains("replies")) {
            replies();
            roundTrips();
        }
    }

    /** Prints how long flipbatch and the textbook program take on each workload. */
    private static void speed(double megabytes) throws Exception {
        print("%n| workload | flipbatch s | textbook s | `wc -l` s | times "
                + "the textbook's speed |%n|---|---|---|---|---|");
        for (Workload workload : Workload.CLASSIC) {
            againstTextbook(workload, megabytes);
        }
    }

    /** Prints how the time changes with one thread, with other input formats and with variants of the puzzle. */
    private static void variations(double megabytes) throws Exception {
        print("%n| workload | compared with the table on all threads | times as long |%n|---|---|---|");
        for (Workload workload : List.of(Workload.GRID, Workload.MIXED)) {
            variations(workload, megabytes);
        }
    }

    /** Prints the JMH measurements of {@link Kernels}: the time for each stage of processing a record. */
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

    /** Prints the time to solve a single large board, and the time that flipbatch takes to start. */
    private static void boardsAndStartUp() throws Exception {
        Files.writeString(INPUT, "");
        print("%n| solvable boards | seconds for the whole run |%n|---|---|");
        for (String size : List.of("39x39", "61x61", "65x65", "2000x2000")) {
            run("bin/flipbatch generate --puzzle lights-out --count 1 --unsolvable-rate 0 --size " + size
                    + " --force -o " + INPUT);
            print("| one of %s | %.2f |", size, seconds(solve(INPUT))[0]);
        }
        Files.writeString(INPUT, "3\n000\n010\n");
        double[] start = seconds("bin/flipbatch key - --puzzle 2138", "java -version");
        print(
                "%n`bin/flipbatch key - --puzzle 2138` takes %.0f ms, and `java -version` %.0f ms.",
                1000 * start[0], 1000 * start[1]);
    }

    /**
     * Prints the times for records that declare their own switches or windows, and for boards with very many solutions.
     */
    private static void switches() throws Exception {
        Files.writeString(INPUT, "");
        print("%n| job | seconds |%n|---|---|");
        timeGenerated(
                "a million boards of 4 to 10 lamps, each with its own wiring", "switches --size 4..10 --count 1e6");
        timeGenerated("2,000 windows on 90,000 to 100,000 cells", "window --size 90000..100000 --count 2000");
        timeGenerated(
                "a 39x39 board whose classic press is drawn",
                "lights-out+010/111/010 --size 39 --count 1 --unsolvable-rate 0");
        timeGenerated(
                "1,000 boards of 5 lamps with 8 colours and 24 switches",
                "switches+mod8 --size 5 --count 1000 --origin 0 --value wiring=" + MANY_SWITCHES);
        timeGenerated(
                "a 2000x2000 board of 3x3 blocks",
                "lights-out+square+inside --size 2000 --count 1 --unsolvable-rate 0");
        for (String level : HARD_LEVELS) {
            timeGenerated(level, level + " --count 1");
        }
    }

    private static void timeGenerated(String job, String request) throws Exception {
        Path file = WORK.resolve("generated.jsonl");
        run("bin/flipbatch generate --puzzle " + request + " --force -o " + file);
        time(job, solve(file) + " --origin 0");
    }

    private static void parquet() throws Exception {
        Path parquet = WORK.resolve("boards.parquet");
        ParquetWorkload.write(parquet, SECOND_INPUT, 1_000_000);
        Files.writeString(INPUT, "");
        print("%n| a million 10x10 boards as nested lists | seconds |%n|---|---|");
        time("from JSON Lines", solve(SECOND_INPUT) + " --puzzle lights-out");
        time("from Parquet", solve(parquet) + " --puzzle lights-out");
    }

    /** Prints the times to generate, solve, grade and audit sets of Lights Out levels. */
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

    /** Prints the time to find and grade the moves in long replies, such as a language model writes. */
    private static void replies() throws Exception {
        String reasoning = "Pressing (1,1) would light the \\\"edge\\\", so I chase the row down.\\n".repeat(30);
        String line = "{\"board\": \"111/111/001\", \"reply\": \"" + reasoning + "\\\\boxed{\\\\text{(0,0), (1,2)}}\"}";
        Files.write(SECOND_INPUT, Collections.nCopies(REPLIES, line));
        Files.writeString(INPUT, "");
        String solve = solve(SECOND_INPUT) + " --puzzle lights-out";
        print("%n| job | seconds |%n|---|---|");
        time("solve 100,000 boards that have replies of 2 KB", solve);
        time("solve them, and grade the replies", solve + " --column attempt=reply --origin 0 --extract boxed");
    }

    /**
     * Prints the latency of {@code solve} in a pipe. The client sends each record only after it has received the result
     * of the previous record. The first records, which wait for Java to start, are included.
     */
    private static void roundTrips() throws Exception {
        String command = "bin/flipbatch solve - -o - -q --format json --results-format jsonl --puzzle lights-out"
                + " --column attempt=reply";
        Process process = new ProcessBuilder(command.split(" "))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long[] nanos = new long[ROUND_TRIPS];
        try (BufferedReader rows = process.inputReader();
                Writer lines = process.outputWriter()) {
            for (int trip = 0; trip < nanos.length; trip++) {
                long start = System.nanoTime();
                lines.append("{\"board\": \"010/111/010\", \"reply\": \"r2c2\"}\n")
                        .flush();
                String row = rows.readLine();
                nanos[trip] = System.nanoTime() - start;
                if (row == null || !row.contains("\"verdict\":\"ok\"")) {
                    throw new IllegalStateException("the pipe answered " + row);
                }
            }
        }
        Arrays.sort(nanos);
        print(
                "%nA round trip through the live pipe takes %.2f ms at the median, and %.2f ms at the 99th percentile.",
                nanos[ROUND_TRIPS / 2] / 1e6, nanos[ROUND_TRIPS * 99 / 100] / 1e6);
    }

    private static void againstTextbook(Workload workload, double megabytes) throws Exception {
        int scale = workload == Workload.GRID ? GRID_SCALE : 1;
        workload.write(INPUT, megabytes, Workload.FileFormat.TABLE);
        Path part = scale == 1 ? INPUT : workload.write(SECOND_INPUT, megabytes / scale, Workload.FileFormat.TABLE);
        double[] times = seconds(solve(INPUT), "wc -l " + INPUT, WORK.resolve("textbook") + " " + part);
        checkAnswers();
        print(
                "| %s | %.2f | %.2f | %.2f | %.1f |",
                workload, times[0], times[2] * scale, times[1], times[2] * scale / times[0]);
    }

    /**
     * Throws if flipbatch and the textbook program gave different answers. The textbook program ran last, so its
     * answers are still in the file that captures standard output.
     */
    private static void checkAnswers() throws IOException {
        try (BufferedReader textbook = Files.newBufferedReader(WORK.resolve("stdout"));
                BufferedReader flipbatch = Files.newBufferedReader(WORK.resolve("out/input.csv.results.csv"))) {
            flipbatch.readLine();
            for (String line = textbook.readLine(); line != null; line = textbook.readLine()) {
                String[] fields = flipbatch.readLine().split(",");
                if (!line.equals(fields[1] + "," + fields[5])) {
                    throw new IllegalStateException("the answers differ at " + line);
                }
            }
        }
    }

    private static void variations(Workload workload, double megabytes) throws Exception {
        workload.write(INPUT, megabytes, Workload.FileFormat.TABLE);
        compare(workload, "one thread", solve(INPUT) + " --threads 1");
        compare(workload, "as a line file", solve(workload.write(SECOND_INPUT, megabytes, Workload.FileFormat.LINES)));
        compare(
                workload,
                "every field quoted",
                solve(workload.write(SECOND_INPUT, megabytes, Workload.FileFormat.QUOTED)));
        compare(
                workload,
                "as JSON Lines",
                solve(workload.write(SECOND_INPUT, megabytes, Workload.FileFormat.JSON_LINES)));
        for (Workload variant :
                workload == Workload.GRID ? List.of(Workload.SQUARE, Workload.MOD3) : List.<Workload>of()) {
            compare(
                    workload,
                    "as the variant " + variant,
                    solve(variant.write(SECOND_INPUT, megabytes, Workload.FileFormat.TABLE)));
        }
        compare(
                workload,
                "a tenth of the rows",
                solve(workload.write(SECOND_INPUT, megabytes / 10, Workload.FileFormat.TABLE)));
    }

    /** Prints a table row with the command's time, divided by the time to solve the plain CSV input on all threads. */
    private static void compare(Workload workload, String how, String command) throws Exception {
        double[] times = seconds(command, solve(INPUT));
        print("| %s | %s | %.2f |", workload, how, times[0] / times[1]);
    }
}
