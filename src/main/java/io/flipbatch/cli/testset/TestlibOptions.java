package io.flipbatch.cli.testset;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What Polygon tells a validator or a checker about a test. A problem's rules hold for all its tests alike. */
final class TestlibOptions {
    @Option(names = "--testset", paramLabel = "NAME", description = "Taken as testlib takes it; changes nothing.")
    @Nullable
    String testset;

    @Option(names = "--group", paramLabel = "NAME", description = "The same.")
    @Nullable
    String group;

    boolean areGiven() {
        return testset != null || group != null;
    }
}
