package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.flipbatch.cli.common.Console;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.registry.Puzzles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Runs the most common commands once on temporary data, so that the JVM loads the classes that they need. The launcher
 * {@code bin/flipbatch} records those classes in a class-data sharing archive, which halves the start-up time of later
 * runs.
 */
public final class StartupTraining {
    private StartupTraining() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("flipbatch");
        try {
            run("3\n000\n010\n", "key", "-", "--puzzle", "2138");
            run("3\n000\n010\n", "validate", "--puzzle", "bulbs");
            run("3\nRGB\n", "key", "-", "--puzzle", "rgb");
            run("1\n1\nW\nB\n", "key", "-", "--puzzle", "othello");
            run("5\n" + "1 1 1 1 1\n".repeat(5), "key", "-", "--puzzle", "14927");
            Path key = Files.writeString(folder.resolve("1.out"), "0 1\n");
            run("", "check", "--puzzle", "poj-3279", Files.writeString(folder.resolve("1.in"), "1 2\n1 1\n"), key, key);
            Files.writeString(folder.resolve("2.in"), "1 2\n1 x \n");
            Files.writeString(folder.resolve("3.in"), "1 2\n1 0\n");
            Files.copy(key, folder.resolve("3.out"));
            run("", "audit", folder, "-o", folder.resolve("audit"));
            solve(folder);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /**
     * Runs {@code solve} three times with the same output folder. The later runs find earlier results there, so they
     * load the extra classes that a repeated, scheduled run needs.
     */
    private static void solve(Path folder) throws IOException {
        Path input = folder.resolve("input");
        String puzzles = Puzzles.ALL.stream()
                .filter(puzzle -> !puzzle.needsDeclaredMoves())
                .map(Puzzle::name)
                .collect(joining(","));
        for (String name : List.of("small.csv", "small.jsonl")) {
            run("", "generate", "--puzzle", puzzles, "--size", "3..20", "--count", "20", "-o", input.resolve(name));
        }
        Files.writeString(input.resolve("small.txt"), "rgb RGGB\n");
        Path config = Files.writeString(folder.resolve("flipbatch.conf"), "threads = 2\n");
        for (String option : List.of("--force", "--skip-unchanged", "--effort=1e6")) {
            run("", "solve", input, "-o", folder.resolve("output"), "--config", config, option);
        }
    }

    private static void run(String input, Object... args) {
        Console.Channel nowhere = new Console.Channel(OutputStream.nullOutputStream(), false);
        Main.run(
                new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
    }
}
