package io.flipbatch.cli.option;

import static java.util.Objects.requireNonNull;

import io.flipbatch.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The problem of a command that cannot tell it from any tests. */
public final class ProblemOption {
    @Option(names = "--puzzle", paramLabel = "P", required = true, description = Descriptions.PROBLEM)
    @Nullable
    Problem problem;

    public Problem get() {
        return requireNonNull(problem);
    }
}
