package io.flipbatch.problem.format;

import java.util.List;

/**
 * Describes how the cases of a judge's input follow each other, and how a reader knows where they end. An input may
 * start with the number of cases, or end with a fixed line such as {@code 0 0}. If it does neither, the cases continue
 * to the end of the file.
 *
 * @param cases how many cases an input may hold
 * @param counted whether the first line gives T, the number of cases
 * @param until the words of the fixed line that ends the input, or an empty list if there is no such line
 * @param blankBetween whether an empty line separates the cases
 */
public record Framing(Range cases, boolean counted, List<String> until, boolean blankBetween) {
    public boolean hasManyCases() {
        return cases.max() > 1;
    }

    public boolean hasLastLine() {
        return !until.isEmpty();
    }

    public String lastLine() {
        return String.join(" ", until);
    }
}
