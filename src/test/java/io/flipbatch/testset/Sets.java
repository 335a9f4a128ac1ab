package io.flipbatch.testset;

import com.fasterxml.jackson.databind.JsonNode;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to make test sets for problem 2138, and to read what an audit says of them. */
public abstract class Sets extends Workspace {
    /** An input that differs for each {@code n} from 2 up, and whose answer is 0. */
    protected static String input(int n) {
        return n + "\n" + ("0".repeat(n) + "\n").repeat(2);
    }

    /** The option that names 2138 with narrow bounds, whose sets are quick to make. */
    protected String smallProblem() throws IOException {
        return "--puzzle=" + write("small.conf", """
                name = small
                puzzle = bulbs
                n = "2..9"
                input = ["{n}", "{start}", "{target}"]
                """);
    }

    protected void writeTest(String input, String key, int n) throws IOException {
        write(input, input(n));
        write(key, "0\n");
    }

    protected Ran audit(Path tests, Object... more) {
        return Ran.command(Stream.concat(Stream.of("audit", tests, "-o", path("report")), Stream.of(more))
                .toArray());
    }

    /** Each finding of the last audit as its file and code, but for those of the whole set. */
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
