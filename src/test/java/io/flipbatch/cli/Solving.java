package io.flipbatch.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A base class for tests that write one data file, run {@code flipbatch solve} on it, and examine the results. */
public abstract class Solving extends Workspace {
    /**
     * Writes {@code content} to a file called {@code name}, and solves that file to standard output.
     *
     * @param options further command-line arguments, separated by spaces
     */
    protected Ran solve(String name, String content, String options) throws IOException {
        Stream<Object> first = Stream.of("solve", write(name, content), "-o", "-");
        return Ran.command(
                Stream.concat(first, Arrays.stream(options.split(" ")).filter(word -> !word.isEmpty()))
                        .toArray());
    }

    /** Parses the CSV results that the run wrote to standard output. */
    protected static List<CSVRecord> rows(Ran ran) throws IOException {
        return CSVParser.parse(
                        ran.out(), CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
    }

    /** Returns each record's line and answer, in the form {@code "line 2: 3, line 3: rejected"}. */
    protected static String results(Ran ran) throws IOException {
        assertThat(ran.exit()).as(ran.err()).isLessThan(2);
        return rows(ran).stream()
                .map(row -> "line " + row.get("line") + ": "
                        + (row.get("answer").isEmpty() ? row.get("status") : row.get("answer")))
                .collect(joining(", "));
    }

    /** Asserts that the run failed with exit code 3, and that its error has each piece of advice but no stack trace. */
    protected static void assertFails(Ran ran, String... advice) {
        assertThat(ran.exit()).as(ran.err()).isEqualTo(3);
        assertThat(ran.err()).contains(advice).doesNotContain("\tat ");
    }
}
