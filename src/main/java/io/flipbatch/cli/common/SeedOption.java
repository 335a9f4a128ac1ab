package io.flipbatch.cli.common;

import picocli.CommandLine.Option;

/** The option {@code --seed}, for the commands that make random tests or levels. */
public final class SeedOption {
    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The same seed gives the same random choices. Default: 1.")
    public long value = 1;
}
