package io.flipbatch.testset.judge;

import static java.util.stream.Collectors.joining;

import io.flipbatch.text.Visible;
import java.util.List;

/**
 * The tests that a judge would pass over.
 *
 * @param manifest the file that decides which tests the judge uses
 * @param inputs empty if the manifest cannot be read, so that nothing is known
 * @param remedy lines that say exactly what to change
 */
public record Unused(String manifest, List<String> inputs, List<String> remedy) {
    /** What a setter is told, with the manifest called {@code shown}. */
    public String headline(String shown) {
        return inputs.isEmpty()
                ? Visible.text(shown) + " cannot be read, so the judge may not see every test."
                : "Going by " + Visible.text(shown) + ", the judge will not see " + Visible.firstOf(inputs) + ".";
    }

    /** The headline, and the remedy below it. */
    public String text(String shown) {
        return headline(shown) + "\n"
                + remedy.stream().map(line -> "  " + Visible.text(line) + "\n").collect(joining());
    }
}
