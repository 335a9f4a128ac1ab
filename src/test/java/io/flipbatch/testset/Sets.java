package io.flipbatch.testset;

import com.fasterxml.jackson.databind.JsonNode;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A base class for tests that write a test set for problem 2138 (a row of bulbs), audit it, and read the findings. */
public abstract class Sets extends Workspace {
    /**
     * Returns a valid input with {@code n} bulbs, where {@code n} is at least 2. Its start equals its target, so its
     * answer is 0.
     */
    protected static String input(int n) {
        return n + "\n" + ("0".repeat(n) + "\n").repeat(2);
    }

    /**
     * Returns a {@code --puzzle} option for a version of problem 2138 with at most 9 bulbs, whose tests are quick to
     * generate.
     */
    protected String smallProblem() throws IOException {
        return "--puzzle=" + write("small.conf", """
                name = small
                puzzle = bulbs
                n = "2..9"
                input = ["{n}", "{start}", "{target}"]
                """);
    }

    /** Writes an input with {@code n} bulbs, and its correct answer key. */
    protected void writeTest(String input, String key, int n) throws IOException {
        write(input, input(n));
        write(key, "0\n");
    }

    protected Ran audit(Path tests, Object... more) {
        return Ran.command(Stream.concat(Stream.of("audit", tests, "-o", path("report")), Stream.of(more))
                .toArray());
    }

    /** Returns each finding of the last audit as "FILE CODE". Findings about the whole set are left out. */
    protected List<String> findings() throws IOException {
        List<String> findings = new ArrayList<>();
        for (JsonNode finding : json("report/audit.json").get("findings")) {
            findings.add(
                    finding.get("file").asText() + " " + finding.get("code").asText());
        }
        return findings.stream().filter(finding -> !finding.startsWith(". ")).toList();
    }

    protected int testCount() throws IOException {
        return json("report/audit.json").get("tests").asInt();
    }
}
