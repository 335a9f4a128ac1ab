package io.flipbatch.cli;

import static java.util.Objects.requireNonNull;

import io.flipbatch.judge.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The problem of a command that cannot tell it from any tests. */
final class ProblemOption {
    @Option(names = "--puzzle", paramLabel = "P", required = true, description = Descriptions.PROBLEM)
    @Nullable
    Problem problem;

    Problem get() {
        return requireNonNull(problem);
    }
}
