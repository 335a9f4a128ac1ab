package io.flipbatch.cli.common;

import io.flipbatch.text.SafeText;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The superclass of most commands. It gives them the options {@code --quiet}, {@code --verbose}, {@code --help} and
 * {@code --version}.
 */
public abstract class BaseCommand implements Action {
    @Option(
            names = {"-q", "--quiet"},
            order = 97,
            description = "Print only what needs attention.")
    public boolean quiet;

    @Option(
            names = {"-v", "--verbose"},
            order = 97,
            description = "Also print each decision that is made, and each test that is added.")
    public boolean verbose;

    @Mixin
    HelpOptions help = new HelpOptions();

    /**
     * Prints a line on standard output, unless the user gave {@code --quiet}. Control characters are escaped, so it is
     * safe to include text such as a file name.
     */
    protected void inform(Console console, String line) throws IOException {
        if (!quiet) {
            console.out().print(SafeText.text(line) + "\n");
        }
    }
}
