package io.flipbatch.problem.format;

import java.util.List;

/**
 * How the cases of an input follow each other. With neither a count nor a last line, they run to the end of the file.
 *
 * @param cases how many an input may hold
 * @param counted whether the first line gives T, the number of cases
 * @param until the words of the line that ends the input, if there is such a line
 * @param blankBetween whether an empty line stands between cases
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
