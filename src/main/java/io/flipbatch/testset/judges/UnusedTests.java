package io.flipbatch.testset.judges;

import static java.util.stream.Collectors.joining;

import io.flipbatch.text.SafeText;
import java.util.List;

/**
 * The tests that a judge would pass over, or that have no place among its points and subtasks.
 *
 * @param manifest the file that decides which tests the judge uses
 * @param inputs empty if the manifest cannot be read, so that nothing is known
 * @param isScored whether the manifest gives points or subtasks
 * @param remedy lines that say what to change
 */
public record UnusedTests(String manifest, List<String> inputs, boolean isScored, List<String> remedy) {
    /** What a setter is told, with the manifest called {@code shown}. */
    public String headline(String shown) {
        String file = SafeText.text(shown);
        if (inputs.isEmpty()) {
            return file + " cannot be read, so the judge may not see every test.";
        }
        return isScored
                ? file + " gives points or subtasks, so new tests need a place in it: " + SafeText.firstOf(inputs) + "."
                : "Going by " + file + ", the judge will not see " + SafeText.firstOf(inputs) + ".";
    }

    /** The headline, and the remedy below it. */
    public String text(String shown) {
        return headline(shown) + "\n"
                + remedy.stream().map(line -> "  " + SafeText.text(line) + "\n").collect(joining());
    }
}
