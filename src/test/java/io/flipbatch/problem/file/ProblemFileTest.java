package io.flipbatch.problem.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how problem files are found and parsed, and that each mistake in one gets a message with its line number. */
class ProblemFileTest extends Workspace {
    private static final String VALID_FILE = """
        name = mine
        puzzle = "lights-out"
        rows = "1..15"
        columns = "1..15"
        input = ["{rows} {columns}", "{start}"]
        """;

    /** Each row appends line 6 to a valid problem file. If that line repeats a key, its value replaces the first. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        added line                              | line and message
        colums = 3                              | 6: unknown key 'colums'; expected name, puzzle
        name = null                             | 6: name is missing
        puzzle = "lights-out+torus"             | 6: unknown puzzle
        puzzle = bulbs                          | 3: bulbs has one row; give its length as n
        n = 3                                   | 3: give n, or rows and columns
        rows = "9..2"                           | 6: rows is '9..2'; expected plain digits, or a rising range
        rows = "0..2"                           | 6: rows is '0..2'; keep it within 1 to 2,000
        rows = 2000, columns = 2000             | 6: such a board has at most 1,000,000 cells
        puzzle = "lights-out+wrap", rows = 200  | 4: such a board has at most 2,500 cells
        symbols = "00"                          | 6: symbols is '00'; lights-out needs 2 different visible
        spaced = maybe                          | 6: spaced has the wrong kind of value; write it like spaced = true
        input = ["{rows}", "{start}"]           | 4: no line of input gives columns; put {columns} into one
        input = ["{rows} {columns}"]            | 6: input needs a line "{start}"
        input = ["{n}", "{start}"]              | 6: {n} is out of place; here input may hold {rows}, {columns}
        input = ["{rows} {cols}", "{start}"]    | 6: '{cols}' is not a placeholder
        input = ["{rows} {columns} {start}"]    | 6: {start} stands for whole lines
        input = ["{start}", "{rows} {columns}"] | 6: {rows} comes after a board
        input = ["{rows}{columns}", "{start}"]  | 6: {columns} runs into what is before it
        input = ["{rows} {rows}", "{start}"]    | 6: {rows} appears twice
        input = ["{rows}  {columns}"]           | 6: the line '{rows}  {columns}' must be
        puzzle = "lights-out+lit", input = []   | 6: input has no lines
        input = [{start}]                       | 6: Key 'start' may not be followed by token
        output = ["{name} {answer}"]            | 6: {name} is out of place
        output = ["Case {case}"]                | 6: output does not show the answer
        impossible = ["{press-grid}"]           | 6: {press-grid} is out of place
        cases = "0..5", until = end             | 6: cases is '0..5'; keep it within 1 to
        promise = [easy]                        | 6: unknown promise 'easy'; expected [solvable]
        promise = [solvable, unsolved], most-moves = 0 | 6: no case within the bounds keeps this
        most-cells = 0                          | 6: most-cells must be a number from 1
        longest-name = 1001                     | 6: longest-name must be a number from 1 to 1,000
        until = "1 1"                           | 6: this line could also start a case
        blank-between = true                    | 6: a file is one case
        most-moves = -1                         | 6: most-moves must be a number from 0
        tie-break = greatest                    | 6: the only tie-break is least
        include "other.conf"                    | 6: a problem file cannot include another file
        include file("other.conf")              | 6: a problem file cannot include another file
        name = ${HOME}                          | 6: Could not resolve substitution
        """)
    void anInvalidFileExitsWith2AndNamesTheLineAndTheFix(String line, String message) throws IOException {
        Ran ran = Ran.command("validate", "--puzzle", write("mine.conf", VALID_FILE + line + "\n"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("mine.conf:" + message);
    }

    @Test
    void othelloHasNoPressesAndNeedsItsTarget() {
        String othello = "name = o\npuzzle = othello\nn = 3\n";

        assertThatThrownBy(() -> ProblemCatalog.problem(othello + "input = \"{start}\""))
                .hasMessageContaining("needs a line \"{target}\"");
        assertThatThrownBy(() -> ProblemCatalog.problem(
                        othello + "input = [\"{start}\", \"{target}\"], output = \"{press-list}\""))
                .hasMessageContaining("{press-list} is out of place");
    }

    @Test
    void theCommandListsEveryProblemAndPrintsAFileThatWorks() throws Exception {
        assertThat(Ran.command("problems").out().lines())
                .hasSize(19)
                .anyMatch(line -> line.matches("poj-1753 +lights-out.uniform +POJ.*"));
        for (Problem problem : ProblemCatalog.shipped().toList()) {
            Path file =
                    write("copy.conf", Ran.command("problems", problem.name()).out());

            assertThat(ProblemCatalog.problem(file.toString())).isEqualTo(problem);
        }
    }

    @Test
    void aPuzzleChoiceStillWorksAfterItsFileIsDeleted() throws Exception {
        String text = ProblemCatalog.named(write("mine.conf", "\uFEFF" + VALID_FILE.replace("\n", "\r\n"))
                        .toString())
                .toString();
        Files.delete(path("mine.conf"));

        assertThat(ProblemCatalog.problem(text).format())
                .isEqualTo(ProblemCatalog.problem(VALID_FILE).format());
    }

    @Test
    void aChangedFileIsSolvedAgain() throws IOException {
        write("input/a.in", "1 3\nOOO\n");
        for (String limit : List.of("1", "0")) {
            Path file = write("mine.conf", VALID_FILE + "most-moves = " + limit);
            Ran.command("solve", path("input"), "-o", path("out"), "--puzzle", file, "--skip-unchanged");

            assertThat(read("out/a.in.results.csv")).contains(limit.equals("1") ? ",solved," : ",unsolvable,");
        }
    }

    @ParameterizedTest
    @CsvSource({"Lights Out, 14939", "lights-out+mod2, 14939", "othello, 13413", "POJ_3279, poj-3279", "14927, 14927"})
    void aPuzzleNameMeansItsFirstShippedProblem(String name, String problem) throws Refusal {
        assertThat(ProblemCatalog.problem(name).name()).isEqualTo(problem);
    }
}
