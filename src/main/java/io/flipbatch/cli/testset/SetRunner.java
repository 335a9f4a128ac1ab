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
     * Returns a prefix such as {@code "contest/A: "}, which tells the user which test set a line of output is about.
     * The prefix is empty if there is only one set.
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
     * Runs a job that writes files, such as answer keys, on every test set. Prints each failure, and returns the
     * highest exit code.
     */
    int runWritingJob(Job job, boolean isProblemNamed, Console console) throws IOException, Refusal {
        Job unlessEmpty = set -> !set.isLeftover() || hasTestsToWriteFor(set, isProblemNamed) ? job.run(set) : Exit.OK;
        return run(unlessEmpty, (set, reason) -> {
            String label = reason.startsWith(set.path().toString()) ? "" : label(set);
            console.err().print("flipbatch: " + label + SafeText.text(reason) + "\n");
        });
    }

    /**
     * Returns whether there are stray tests, such as {@code contest/1.in} beside the test sets {@code contest/A/} and
     * {@code contest/B/}.
     *
     * @throws Refusal if there are stray tests and the user gave no {@code --puzzle}. We then cannot tell which problem
     *     they are for
     */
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
