package io.flipbatch.cli.common;

import picocli.CommandLine.Option;

/** The seed of a command that makes random choices. */
public final class SeedOption {
    @Option(names = "--seed", paramLabel = "S", description = "Decides every random choice. Default: 1.")
    public long value = 1;
}
