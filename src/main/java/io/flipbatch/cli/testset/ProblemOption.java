package io.flipbatch.cli.testset;

import static java.util.Objects.requireNonNull;

import io.flipbatch.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The required {@code --puzzle} option, for commands that cannot learn the problem from a test set's folder. */
final class ProblemOption {
    static final String NAMED = "The problem: one that 'flipbatch problems' lists, or your own FILE.conf.";

    /** The help text of {@code --puzzle}, for the commands in which that option may be omitted. */
    static final String OF_SET =
            NAMED + " Default: the problem in the set's flipbatch-problem.conf, or else the name of its folder or zip.";

    @Option(names = "--puzzle", paramLabel = "P", required = true, description = NAMED)
    @Nullable
    Problem problem;

    Problem get() {
        return requireNonNull(problem);
    }
}
