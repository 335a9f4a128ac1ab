package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.cli.terminal.Console;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/**
 * Runs the commands that must start fast, on throw-away data. The launcher has Java record the classes that this
 * loads in a class-data archive.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("flipbatch");
        try {
            run("3\n000\n010\n", "key", "-");
            run("3\n000\n010\n", "validate", "--puzzle", "bulbs");
            run("3\nRGB\n", "key", "-", "--puzzle", "rgb");
            run("1\n1\nW\nB\n", "key", "-", "--puzzle", "othello");
            run("5\n" + "1 1 1 1 1\n".repeat(5), "key", "-", "--puzzle", "14927");
            Path config = Files.writeString(folder.resolve("flipbatch.conf"), "moves = true\n");
            run(
                    "puzzle,start\nrgb,RGGB\nlights-out,O#/##\n",
                    "solve",
                    "-",
                    "-o",
                    folder.toString(),
                    "--config",
                    config.toString());
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void run(String input, String... args) {
        Console.Channel nowhere = new Console.Channel(OutputStream.nullOutputStream(), false);
        Main.run(new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere), args);
    }
}
