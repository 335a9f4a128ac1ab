package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.cli.common.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * The exit code, standard output and standard error of a flipbatch command. Tests use the static methods to run a
 * command in the current process, which is much faster than starting a JVM.
 */
public record Ran(int exit, String out, String err) {
    /** Runs a command with empty standard input. Each argument is converted to a string, so paths may be passed. */
    public static Ran command(Object... args) {
        return piped("", args);
    }

    /** Runs a command with the given text as its standard input. */
    public static Ran piped(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new Console.Channel(out, false),
                new Console.Channel(err, false));
        int exit = Main.run(console, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Ran(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
