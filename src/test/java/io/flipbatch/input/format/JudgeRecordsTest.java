package io.flipbatch.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that each case of a judge's input becomes a record, and that a damaged input never yields a wrong board. */
class JudgeRecordsTest {
    private static JudgeRecords open(InputStream text, Problem problem) throws IOException {
        PuzzleChoice choice = new PuzzleChoice(problem.name(), problem.puzzle(), problem);
        ReadOptions options = new ReadOptions(
                choice, null, null, null, Map.of(), Map.of(), UTF_8, BoardEncoding.USUAL, MoveStyle.DEFAULT, true);
        return new JudgeRecords(text, new FieldInterpreter(options, Map.of(), FaultPolicy.FAIL_INPUT));
    }

    private static final String TEN_OFF = "##########\n";
    private static final String FIVE_ON = "11111\n";

    private static List<ParsedRecord> read(Problem problem, String text) throws IOException {
        JudgeRecords records = open(ExampleProblems.bytes(text), problem);
        List<ParsedRecord> parsed = new ArrayList<>();
        Block all = records.next(Integer.MAX_VALUE, Integer.MAX_VALUE);
        for (int index = 0; index < all.size(); index++) {
            ParsedRecord record = all.parser().apply(index);
            parsed.add(record);
        }
        return parsed;
    }

    private static String answer(ParsedRecord record) {
        return record instanceof ParsedRecord.Valid valid
                ? String.valueOf(valid.applyProblemRules(valid.instance().solve(Instance.DEFAULT_EFFORT))
                        .answer()
                        .orElseThrow())
                : "rejected";
    }

    /** Each case has a problem's name, an input for it, and the results. */
    private static final List<Arguments> VALID_INPUTS = List.of(
            argumentSet(
                    "two inputs with different white space", "2138", "3\n000\n010\n\n2 00 10", "line 1: 3, line 5: -1"),
            argumentSet(
                    "two inputs joined by a byte order mark",
                    "2138",
                    "3\n000\n010\uFEFF3\n000\n000\n",
                    "line 1: 3, line 3: 0"),
            argumentSet("upper-case and lower-case cells", "30023", "4\nRGGB\n3\nbrr", "line 1: 3, line 3: -1"),
            argumentSet(
                    "blank lines between the rows",
                    "14939",
                    TEN_OFF.repeat(5) + "\n" + TEN_OFF.repeat(5) + "\n" + TEN_OFF + "\n" + TEN_OFF + "\n" + TEN_OFF
                            + "\n" + TEN_OFF + "\n" + TEN_OFF + "\n" + TEN_OFF + "\n" + TEN_OFF + "\n" + TEN_OFF + "\n"
                            + TEN_OFF + "\n" + TEN_OFF,
                    "line 1: 0, line 13: 0"),
            argumentSet(
                    "two grids joined by a byte order mark",
                    "14939",
                    TEN_OFF.repeat(10) + "\uFEFF" + TEN_OFF.repeat(10),
                    "line 1: 0, line 11: 0"),
            argumentSet(
                    "two inputs that each count their cases",
                    "13413",
                    "2\n1\nW\nB\n2\nWB\nBW\n1\n1\nW\nW",
                    "line 2: 1, line 5: 1, line 9: 0"),
            argumentSet(
                    "three grids of which one is unsolvable",
                    "acwing-95",
                    "2\n" + FIVE_ON.repeat(5) + "\n00000\n" + FIVE_ON.repeat(4) + "1\n" + FIVE_ON.repeat(5),
                    "line 2: 0, line 8: -1, line 14: 0"));

    @ParameterizedTest
    @FieldSource("VALID_INPUTS")
    void eachCaseBecomesARecord(String problem, String text, String expected) throws Exception {
        assertThat(read(ProblemCatalog.problem(problem), text).stream()
                        .map(record -> "line " + record.line() + ": " + answer(record))
                        .collect(joining(", ")))
                .isEqualTo(expected);
    }

    /** Each case has a problem's name, a damaged input for it, and a part of the expected message. */
    private static final List<Arguments> DAMAGED_INPUTS = List.of(
            argumentSet("a missing target", "2138", "3\n000\n4\n0000\n1011", "line 3: target has '4'"),
            argumentSet("a size below the limit", "2138", "3\n000\n010\n1\n0\n1", "line 4: N is 1"),
            argumentSet("a row of the wrong length", "30023", "4\nRGGB\n5\nRGGB\n3\nbrr", "line 4: start has 4 cells"),
            argumentSet(
                    "a missing cell",
                    "14927",
                    "2\n1 1\n1\n2\n0 0\n0 0",
                    "line 3 is the first with too few or too many words"),
            argumentSet("a missing last row", "14939", TEN_OFF.repeat(19), "line 20: row 10 is missing"),
            argumentSet(
                    "a missing row before a blank line",
                    "14939",
                    TEN_OFF.repeat(9) + "\n" + TEN_OFF.repeat(11),
                    "line 10: there is a blank line inside a board"),
            argumentSet("a missing case", "13413", "2\n1\nW\nB", "line 5: the file ends after 1 case"),
            argumentSet(
                    "a missing row before the next name",
                    "uva-10309",
                    "a\n" + TEN_OFF.repeat(9) + "b\n" + TEN_OFF.repeat(10) + "end\n",
                    "line 11: row 10 has 'b'"),
            argumentSet(
                    "a missing end marker",
                    "uva-10309",
                    "a\n" + TEN_OFF.repeat(10),
                    "line 12: the line 'end' is missing"),
            argumentSet(
                    "a line break inside a row",
                    "poj-3279",
                    "2 3\n1 0 1\n1 1\n1\n1 2\n0 0",
                    "line 3: row 2 has 2 cells"));

    @ParameterizedTest
    @FieldSource("DAMAGED_INPUTS")
    void aDamagedInputFailsAndNamesTheLine(String problem, String text, String reason) {
        assertThatThrownBy(() -> read(ProblemCatalog.problem(problem), text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aMissingRowFailsALongInputBeforeAnyRecordIsRead() {
        InputStream rows = ExampleProblems.bytes("#O#O#O#O#O\n".repeat(500_000 - 1));

        assertThatThrownBy(() -> open(rows, ProblemCatalog.problem("14939")))
                .hasMessage("line 500,000: row 10 is missing");
    }

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.ExampleProblems#all")
    void joinedInputsGiveAllTheirCases(Problem problem) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            List<List<Setup>> inputs = Stream.generate(() -> ExampleProblems.input(problem, random))
                    .limit(3)
                    .toList();
            String text =
                    inputs.stream().map(problem.format()::write).collect(joining(round % 2 == 0 ? "" : "\n\uFEFF"));

            assertThat(read(problem, text))
                    .as(text)
                    .map(JudgeRecordsTest::answer)
                    .isEqualTo(inputs.stream()
                            .flatMap(List::stream)
                            .map(setup -> problem.puzzle().read(setup).solve(Instance.DEFAULT_EFFORT))
                            .map(outcome -> String.valueOf(problem.answers()
                                    .withMoveLimit(outcome)
                                    .answer()
                                    .orElseThrow()))
                            .toList());
        }
    }

    /**
     * After one line is removed or doubled, either the input fails, or every board that is read is a board that was
     * written.
     */
    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.file.ProblemCatalog#shipped")
    void aLostOrRepeatedLineNeverYieldsAShiftedBoard(Problem problem) throws IOException {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            List<List<Setup>> inputs = Stream.generate(() -> ExampleProblems.input(problem, random))
                    .limit(3)
                    .toList();
            List<String> lines = new ArrayList<>(inputs.stream()
                    .map(problem.format()::write)
                    .collect(joining(round % 2 == 0 ? "" : "\n"))
                    .lines()
                    .toList());
            int at = random.nextInt(lines.size());
            lines.addAll(at, Collections.nCopies(2 * random.nextInt(2), lines.remove(at)));
            String text = String.join("\n", lines);

            List<ParsedRecord> parsed = new ArrayList<>();
            Throwable failure = catchThrowable(() -> parsed.addAll(read(problem, text)));

            assertThat(failure == null || failure instanceof BadInput).as(text).isTrue();
            assertThat(parsed)
                    .as(text)
                    .filteredOn(ParsedRecord.Valid.class::isInstance)
                    .map(record ->
                            ((ParsedRecord.Valid) record).instance().start().toString())
                    .isSubsetOf(inputs.stream()
                            .flatMap(List::stream)
                            .map(Setup::start)
                            .toList());
        }
    }
}
