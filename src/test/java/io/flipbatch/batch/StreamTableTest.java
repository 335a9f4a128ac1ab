package io.flipbatch.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests that {@code solve -o -} prints one table for inputs that have different columns. */
class StreamTableTest extends Workspace {
    private static final String HEADER = "input,line,id,puzzle,size,status,answer,expected,check";

    @BeforeEach
    void writeInputs() throws IOException {
        write("in/a.csv", "start,Par,input\nRGGB,3,x\n");
        write("in/c,d.csv", "note,par,start,expected\nhi,9,RRR,0\n");
    }

    private Ran solve(String stdin, String... more) {
        Stream<Object> first = Stream.of("solve", "-o", "-", "--puzzle", "rgb", path("in"));
        return Ran.piped(stdin, Stream.concat(first, Stream.of(more)).toArray());
    }

    @Test
    void keepAllGivesTheColumnsOfEveryFile() {
        assertThat(solve("", "--keep", "all").out().lines())
                .containsExactly(
                        HEADER + ",start,Par,input_input,note,input_expected",
                        "a.csv,2,,rgb,4,solved,3,,,RGGB,3,x,,",
                        "\"c,d.csv\",2,,rgb,3,solved,0,0,ok,RRR,9,,hi,0");
    }

    @Test
    void anInputThatFailsAfterItsLastRecordAddsNoRowsAndStopsNothing() throws IOException {
        write("in/b.jsonl", "{\"start\": \"RRR\"}\n".repeat(2000));

        Ran ran = solve("", "--keep", "par");

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err()).contains("b.jsonl: there is no column 'par'");
        assertThat(ran.out().lines())
                .containsExactly(
                        HEADER + ",par", "a.csv,2,,rgb,4,solved,3,,,3", "\"c,d.csv\",2,,rgb,3,solved,0,0,ok,9");
    }

    @Test
    void aPipeWithANewColumnFailsInCsvAndIsKeptInJsonLines() {
        String piped = "start,author\nRRR,kim\n";

        assertThat(solve(piped, "-", "--keep", "all").err()).contains("stdin: the table has no column for 'author'");
        assertThat(solve(piped, "-", "--keep", "all", "--results-format", "jsonl")
                        .out()
                        .lines())
                .hasSize(3)
                .last()
                .asString()
                .startsWith("{\"input\":\"stdin\",")
                .endsWith("\"author\":\"kim\"}");
    }
}
