package io.flipbatch.input.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JudgeRecordsTest {
    private static List<ParsedRecord> read(Problem problem, String text) throws IOException {
        JudgeRecords records = new JudgeRecords(ExampleProblems.bytes(text), problem, ReadOptions.DEFAULTS);
        List<ParsedRecord> entries = new ArrayList<>();
        for (ParsedRecord entry = records.next(); entry != null; entry = records.next()) {
            entries.add(entry);
        }
        return entries;
    }

    private static String answer(ParsedRecord entry) {
        return entry instanceof ParsedRecord.Valid valid
                ? String.valueOf(valid.counted(valid.instance().solve(Instance.DEFAULT_EFFORT))
                        .answer()
                        .orElseThrow())
                : "x";
    }

    /** A semicolon is a line end, {@code ^} a byte order mark, and {@code D} and {@code F} are rows of ten and five. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        2138  @ 3;000;010;;2 00 10                    @ 1:3 5:-1
        2138  @ 3;000;010^3;000;000;                  @ 1:3 3:0
        30023 @ 4;RGGB;3;brr                          @ 1:3 3:-1
        14939 @ DDDDD;DDDDD;D;D;D;D;D;D;D;D;D;D       @ 1:0 13:0
        14939 @ DDDDDDDDDD^DDDDDDDDDD                 @ 1:0 11:0
        13413 @ 2;1;W;B;2;WB;BW;1;1;W;W               @ 2:1 5:1 9:0
        acwing-95 @ 2;FFFFF;00000;FFFF1;FFFFF         @ 2:0 8:-1 14:0
        """)
    void aJudgesCasesAreRecords(String problem, String text, String answers) throws Exception {
        assertThat(read(ProblemCatalog.problem(problem), spelt(text)).stream()
                        .map(entry -> entry.line() + ":" + answer(entry))
                        .collect(joining(" ")))
                .isEqualTo(answers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        2138  @ 3;000;4;0000;1011                     @ line 3: target has '4'
        2138  @ 3;000;010;1;0;1                       @ line 4: N is 1
        30023 @ 4;RGGB;5;RGGB;3;brr                   @ line 4: start has 4 cells
        14927 @ 2;1 1;1;2;0 0;0 0                     @ line 3 is the first with too few or too many words
        14939 @ DDDDDDDDDDDDDDDDDDD                   @ line 20: row 10 is missing
        14939 @ DDDDDDDDD;DDDDDDDDDDD                 @ line 10: a blank line stands within a board
        13413 @ 2;1;W;B                               @ line 5: the file ends after 1 case
        uva-10309 @ a;DDDDDDDDDb;DDDDDDDDDDend;       @ line 11: row 10 has 'b'
        uva-10309 @ a;DDDDDDDDDD                      @ line 12: the line 'end' is missing
        poj-3279  @ 2 3;1 0 1;1 1;1;1 2;0 0           @ line 3: row 2 has 2 cells
        """)
    void aDamagedInputFailsWithTheLineAtFault(String problem, String text, String reason) {
        assertThatThrownBy(() -> read(ProblemCatalog.problem(problem), spelt(text)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aLostRowAtTheStartOfALongStreamLeavesNoBoardAnAnswer() {
        InputStream rows = ExampleProblems.bytes("#O#O#O#O#O\n".repeat(500_000 - 1));

        assertThatThrownBy(() -> new JudgeRecords(rows, ProblemCatalog.problem("14939"), ReadOptions.DEFAULTS))
                .hasMessage("line 500,000: row 10 is missing");
    }

    private static String spelt(String text) {
        return text.replace("D", "##########;")
                .replace("F", "11111;")
                .replace(';', '\n')
                .replace('^', '\uFEFF');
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
                            .map(outcome -> String.valueOf(
                                    problem.answers().counted(outcome).answer().orElseThrow()))
                            .toList());
        }
    }

    /** The input fails, or each case that is read is one that was written.  */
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

            List<ParsedRecord> entries = new ArrayList<>();
            Throwable failure = catchThrowable(() -> entries.addAll(read(problem, text)));

            assertThat(failure == null || failure instanceof BadInput).as(text).isTrue();
            assertThat(entries)
                    .as(text)
                    .filteredOn(ParsedRecord.Valid.class::isInstance)
                    .map(entry ->
                            ((ParsedRecord.Valid) entry).instance().start().toString())
                    .isSubsetOf(inputs.stream()
                            .flatMap(List::stream)
                            .map(Setup::start)
                            .toList());
        }
    }
}
