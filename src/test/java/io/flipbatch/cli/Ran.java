package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.cli.common.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** A whole run of the command line, in this process. */
public record Ran(int exit, String out, String err) {
    public static Ran command(Object... args) {
        return piped("", args);
    }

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
