package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests records that declare their own moves, as a window length or a list of switches, through the command line. */
class DeclaredMovesRecordsTest extends Solving {
    @ParameterizedTest
    @CsvSource(delimiter = '@', useHeadersInDisplayName = true, textBlock = """
        JSON members                                               @ result   @ what it shows
        "start": "110", "wiring": [[0], [1], [0, 1, 1], []]        @ 1        @ a repeated lamp and an empty switch
        "start": "110", "buttons": "(0) (1) (0 2)"                 @ 2        @ another name for the wiring
        "start": [[1, 0], [0, 1]], "switches": "((0,3))"           @ 1        @ lamps drawn as a grid
        "start": "110", "target": "011", "wiring": "(0,2)"         @ 1        @ a target
        "start": "210", "colours": 3, "wiring": "(0,1) (1)"        @ 2        @ three colours
        "start": "10", "wiring": []                                @ -1       @ no switches
        "start": "1111", "edges": [[0, 1], [1, 2], [2, 3]]         @ 2        @ a graph
        "start": "110", "m": "100/110"                             @ 1        @ a matrix with rows
        "start": "110", "m": [1, 0, 0, 0, 1, 0]                    @ 2        @ a flat matrix
        "start": "110", "m": "10/01/11"                            @ rejected @ a matrix that is too narrow
        "start": "11", "wiring": [[0, 2]]                          @ rejected @ a lamp past the end
        "start": "11", "wiring": [[0, -1]]                         @ rejected @ a negative lamp
        "start": "11", "wiring": [[0.5]]                           @ rejected @ a fraction
        "start": "11", "wiring": [[0.01]]                          @ rejected @ a fraction that starts with .0
        "start": "11", "wiring": [[0.0, 1.0]]                      @ 1        @ whole decimals
        "start": "11", "wiring": [0, 1]                            @ rejected @ a flat list is ambiguous
        "start": "11", "wiring": "(0,1) {3,5}"                     @ rejected @ text after the lists
        "start": "11", "edges": [[0, 1, 1]]                        @ rejected @ an edge with three ends
        "start": "11", "wiring": [[0]], "buttons": [[1]]           @ rejected @ two wirings
        "start": "11", "wiring": [[0]], "edges": [[0, 1]]          @ rejected @ a wiring and edges
        "start": "11"                                              @ rejected @ no declared moves
        "start": "11", "puzzle": "window", "k": 3                  @ rejected @ a window longer than the row
        "start": "11", "puzzle": "window+lit", "k": 2.0            @ 0        @ a whole decimal as the window
        "start": "11/11", "puzzle": "lights-out", "edges": "(0 1)" @ rejected @ Lights Out has fixed moves
        """)
    void aRecordDeclaresItsMoves(String members, String result) throws IOException {
        String file = "{" + members + "}\n{\"start\": \"1\", \"m\": \"1\"}\n";

        assertThat(results(solve("a.jsonl", file, "--puzzle switches --origin 0 --column matrix=m")))
                .isEqualTo("line 1: " + result + ", line 2: 1");
    }

    @Test
    void theValueOptionFillsOnlyFieldsThatAreEmpty() throws IOException {
        String table = """
                puzzle,start,k,edges,goal
                window,1111,,,
                window,1111,4,,
                window,1111,,,0011
                switches,11,,,
                switches,11,,(1 2),
                rgb,RGGB,,,
                """;

        assertThat(results(solve("a.csv", table, "--origin 1 --value window=2 --value wiring=(1)(2)")))
                .isEqualTo("line 2: 2, line 3: 1, line 4: 1, line 5: 2, line 6: 1, line 7: 3");
        assertThat(results(solve("a.csv", "start,goal\n000,\n000,010\n", "--puzzle bulbs --value target=111")))
                .isEqualTo("line 2: 1, line 3: 3");
        assertThat(results(solve("a.txt", "+--+\n", "--puzzle window --symbols +- --value window=2")))
                .isEqualTo("line 1: 1");
    }

    @Test
    void switchNumbersInMovesAndAttemptsCountFromTheOrigin() throws IOException {
        String table = "start,wiring,reply\n1,() () (0),2\n1,() () (0),3\n";

        assertThat(solve("a.csv", table, "--puzzle switches --origin 0 --moves --column attempt=reply")
                        .out())
                .contains("solved,1,ok,0,2\n", "solved,1,illegal,,2\n");
        assertFails(solve("a.csv", table, "--puzzle switches"), "--origin");
    }

    @Test
    void tooManySwitchesOrLampsAreRejected() throws IOException {
        String table = "start,wiring\n1," + "(0)".repeat(2501) + "\n" + "1".repeat(2501) + ",(0)\n1,(99999999999)\n";

        Ran ran = solve("a.csv", table, "--puzzle switches --origin 0");

        assertThat(results(ran)).isEqualTo("line 2: rejected, line 3: rejected, line 4: rejected");
        assertThat(ran.err()).contains("2,500 switches", "2,500 lamps", "no lamp");
    }

    @Test
    void anAuditFindsReorderedSwitchesAsDuplicatesAndExplainsAnUnsolvableLevel() throws IOException {
        Path pack = write("a.csv", """
                start,wiring
                110,(0 1) (2)
                110,(2) (1 0) (2)
                110,(0 1)
                011,(1 2) (0)
                100,(0 1)
                """);

        Ran ran = Ran.command("audit", pack, "--puzzle", "switches", "--origin", "0", "-o", path("out"));

        assertThat(ran.out()).containsOnlyOnce("warning duplicate").contains(":3:1: warning duplicate");
        assertThat(read("out/audit.html")).contains("counted from 0: (0,1)", "that are lit stays odd");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', useHeadersInDisplayName = true, textBlock = """
        file    @ options of generate
        a.csv   @ --puzzle window,switches+mod3,rgb --size 3..12 --unsolvable-rate 0.3
        a.jsonl @ --puzzle window+uniform,switches --size 9 --answer 1..4 --distinct
        a.tsv   @ --puzzle switches --size 4 --value edges=(1,2)(2,3) --answer 2
        a.csv   @ --puzzle window --size 4..9 --value window=4
        a.csv   @ --puzzle lights-out+row-column --size 15 --answer 5..9
        """)
    void generatedLevelsAreReadBackWithTheirAnswersAndMoves(String name, String options) throws IOException {
        Ran made = Ran.command(
                (Object[]) ("generate --count 20 --moves --origin 1 -o " + path(name) + " " + options).split(" "));

        Ran ran = solve(name, read(name), "--origin 1 --column attempt=moves");

        assertThat(made.exit()).as(made.err()).isZero();
        assertThat(rows(ran))
                .hasSize(20)
                .allMatch(row -> row.get("check").equals("ok"))
                .allMatch(row ->
                        row.get("answer").equals("-1") || row.get("extra").equals("0"));
    }
}
