package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Converters;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The {@code --time-limit} option, shared by the commands that run a user's program. */
final class TimeLimitOption {
    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Converters.Seconds.class,
            description = "The wall time that one run of a program may take. Default: 5.")
    Duration limit = Duration.ofSeconds(5);
}
