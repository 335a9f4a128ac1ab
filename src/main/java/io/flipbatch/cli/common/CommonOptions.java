package io.flipbatch.cli.common;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The options {@code --quiet} and {@code --verbose}, together with {@link HelpOptions}. Most commands include them as a
 * picocli mixin.
 */
public final class CommonOptions {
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
}
