package io.flipbatch.testset.judges;

import static java.util.stream.Collectors.joining;

import io.flipbatch.text.SafeText;
import java.util.List;

/**
 * A warning about tests that exist but would not count on the judge, with advice on how to fix that. Either the judge
 * would skip the tests, or they have not been assigned points or a subtask.
 *
 * @param manifest the judge's configuration file that decides which tests run, such as {@code problem.xml}
 * @param inputs the input files of the affected tests. The list is empty if the configuration file cannot be read
 * @param isScored whether the configuration file assigns points or subtasks
 * @param remedy lines that tell the user what to change
 */
public record UnusedTests(String manifest, List<String> inputs, boolean isScored, List<String> remedy) {
    /**
     * Returns one sentence that tells the user which tests the judge would skip.
     *
     * @param shown the path by which the sentence refers to the judge's configuration file
     */
    public String headline(String shown) {
        String file = SafeText.text(shown);
        if (inputs.isEmpty()) {
            return file + " cannot be read, so the judge may not see every test.";
        }
        return isScored
                ? file + " gives points or subtasks, so new tests need a place in it: " + SafeText.firstOf(inputs) + "."
                : "Going by " + file + ", the judge will not see " + SafeText.firstOf(inputs) + ".";
    }

    /** Returns the {@link #headline}, followed by indented lines that tell the user what to change. */
    public String text(String shown) {
        return headline(shown) + "\n"
                + remedy.stream().map(line -> "  " + SafeText.text(line) + "\n").collect(joining());
    }
}
