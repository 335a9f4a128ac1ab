package io.flipbatch.cli.common;

import picocli.CommandLine.Option;

/** The options {@code --help} and {@code --version}, which every command has. */
public final class HelpOptions {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 98,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            order = 99,
            description = "Show the version.")
    boolean version;
}
