package io.flipbatch.cli.testset;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that Polygon, the problem preparation system of Codeforces, passes to a validator or a checker. flipbatch
 * accepts and ignores them, because a problem file has the same rules for all of its tests.
 */
final class TestlibOptions {
    @Option(names = "--testset", paramLabel = "NAME", description = "Ignored; accepted for compatibility with testlib.")
    @Nullable
    String testset;

    @Option(names = "--group", paramLabel = "NAME", description = "Ignored; accepted for compatibility with testlib.")
    @Nullable
    String group;

    boolean areGiven() {
        return testset != null || group != null;
    }
}
