package io.flipbatch.cli.testset;

import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.fault.Refusal;
import io.flipbatch.testset.SetFinder;
import io.flipbatch.testset.SetLocation;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.io.function.IOBiConsumer;

/** Runs a command on each of the test sets that {@link SetFinder} found. A set that fails does not stop the others. */
record SetRunner(List<SetLocation> sets) {
    /** The work that a command does on one test set. */
    interface Job {
        /** Does the work, and returns its exit code. */
        int run(SetLocation set) throws IOException, Refusal;
    }

    boolean isCollection() {
        return sets.size() > 1;
    }

    /**
     * Returns the prefix for output lines about a test set: the set's path, or an empty string if there is only one
     * set.
     */
    String label(SetLocation set) {
        return isCollection() ? SafeText.text(set.path().toString()) + ": " : "";
    }

    /**
     * Runs the job on every test set, and returns the highest exit code.
     *
     * @param onFailure is called with each set that fails and the reason. If there is only one set, its exception is
     *     thrown instead
     */
    int run(Job job, IOBiConsumer<SetLocation, String> onFailure) throws IOException, Refusal {
        int worst = Exit.OK;
        for (SetLocation set : sets) {
            try {
                worst = Math.max(worst, job.run(set));
            } catch (Refusal | IOException | UncheckedIOException e) {
                if (!isCollection()) {
                    throw e;
                }
                onFailure.accept(set, FailureHandler.describe(e));
                worst = Math.max(worst, FailureHandler.exitCode(e));
            }
        }
        return worst;
    }

    /**
     * Runs the job on every test set, prints each failure, and returns the highest exit code. This method is for jobs
     * that write files, such as answer keys.
     *
     * <p>An entry in {@code sets} may hold the stray files that lie beside the real test sets, such as {@code
     * contest/1.in} beside the set {@code contest/2138/}. flipbatch cannot tell which contest problem a stray test is
     * for. So stray tests cause an error, unless the user named the problem with {@code --puzzle}.
     */
    int runWritingJob(Job job, boolean isProblemNamed, Console console) throws IOException, Refusal {
        Job unlessEmpty = set -> !set.isLeftover() || hasTestsToWriteFor(set, isProblemNamed) ? job.run(set) : Exit.OK;
        return run(unlessEmpty, (set, reason) -> {
            String label = reason.startsWith(set.path().toString()) ? "" : label(set);
            console.err().print("flipbatch: " + label + SafeText.text(reason) + "\n");
        });
    }

    private static boolean hasTestsToWriteFor(SetLocation leftover, boolean isProblemNamed)
            throws IOException, Refusal {
        try (Store store = leftover.open()) {
            List<String> inputs =
                    new TestSet(store).tests().stream().map(TestFiles::input).toList();
            if (!inputs.isEmpty() && !isProblemNamed) {
                throw new Refusal("nothing was written for " + SafeText.firstOf(inputs) + ": " + SetFinder.NO_SET);
            }
            return !inputs.isEmpty();
        }
    }
}
