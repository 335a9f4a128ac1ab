package io.flipbatch.bench;

import static io.flipbatch.bench.Timing.INPUT;
import static io.flipbatch.bench.Timing.WORK;
import static io.flipbatch.bench.Timing.print;
import static io.flipbatch.bench.Timing.run;
import static io.flipbatch.bench.Timing.time;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;

/** Measures runs on a folder of one-line files, where the cost of each input matters and solving does not. */
final class SmallFiles {
    private static final int FILES = 5000;
    private static final byte[] RECORD = "lights-out 010/111/010\n".getBytes(UTF_8);
    private static final Path OUTPUT = WORK.resolve("small-out");

    private interface Job {
        void run() throws Exception;
    }

    private SmallFiles() {}

    static void printTable() throws Exception {
        Files.writeString(INPUT, "");
        Path folder = Files.createDirectories(WORK.resolve("small"));
        for (int number = 0; number < FILES; number++) {
            Files.write(folder.resolve(number + ".txt"), RECORD);
        }
        String solve = "bin/flipbatch solve " + folder + " -q -o " + OUTPUT;
        print("%n| 5,000 files of one line | seconds |%n|---|---|");
        timeInEmptyFolder("a loop that only writes and syncs three files for each", SmallFiles::writeSafely);
        timeInEmptyFolder("solve them", () -> run(solve));
        time("solve them again", solve);
        time("skip them as unchanged", solve + " --skip-unchanged");
    }

    /** Prints the job's median time over three runs, each of which starts without an output folder. */
    private static void timeInEmptyFolder(String name, Job job) throws Exception {
        double[] seconds = new double[3];
        for (int round = 0; round < seconds.length; round++) {
            run("rm -rf " + OUTPUT);
            run("sync");
            long start = System.nanoTime();
            job.run();
            seconds[round] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        print("| %s | %.2f |", name, seconds[1]);
    }

    private static void writeSafely() throws Exception {
        Path partial = Files.createDirectories(OUTPUT).resolve("partial");
        for (int number = 0; number < FILES; number++) {
            for (String kind : List.of(".results", ".rejects", ".summary")) {
                Files.write(partial, RECORD, StandardOpenOption.CREATE, StandardOpenOption.SYNC);
                Files.move(partial, OUTPUT.resolve(number + kind), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }
}
