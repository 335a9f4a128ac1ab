package io.flipbatch.cli.testset;

import static java.util.Objects.requireNonNull;

import io.flipbatch.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --puzzle} option of a command that has no test set to take the problem from. */
final class ProblemOption {
    static final String NAMED = "The problem: one that 'flipbatch problems' lists, or your own FILE.conf.";

    /** The option's description in the commands that work on test sets. */
    static final String OF_SET =
            NAMED + " Default: the problem in the set's flipbatch-problem.conf, or else the name of its folder or zip.";

    @Option(names = "--puzzle", paramLabel = "P", required = true, description = NAMED)
    @Nullable
    Problem problem;

    Problem get() {
        return requireNonNull(problem);
    }
}
