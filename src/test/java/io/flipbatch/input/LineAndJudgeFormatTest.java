package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.batch.Solved;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineAndJudgeFormatTest {
    /** A semicolon stands for a line end, and {@code D} for a dark row of ten. */
    private static Solved solve(String name, String puzzle, String text) throws IOException {
        byte[] bytes = text.replace("D", "##########;").replace(';', '\n').getBytes(UTF_8);
        return Solved.of(name, bytes, Solved.options(puzzle), Limits.DEFAULT, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        ''         @ '# a note, start, end;bulbs 000\t010;; rgb  RGGB ;14939 O#/##' @ 2:3 4:3 5:3
        rgb        @ RGB;RGB RGGB;othello W B                                      @ 1:-1 2:3 3:1
        lights-out @ '# O/O O;##/##'                                               @ 1:x 2:0
        ''         @ rgb RGGB;sudoku 1;bulbs 0 1 0                                 @ 1:3 2:x 3:x
        """)
    void linesHoldAPuzzleAStartAndATarget(String puzzle, String text, String answers) throws IOException {
        assertThat(solve("a.txt", puzzle, text).answers()).isEqualTo(answers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        bulbs @ 3;000;010       @ --format judge
        14927 @ 2;1 1;1 1       @ --format judge
        14939 @ DDDDDDDDDD      @ --format judge
        ''    @ O#/##;RRB       @ name it with --puzzle
        """)
    void aLineFileThatIsSomethingElseIsSaidToBe(String puzzle, String text, String advice) {
        assertThatThrownBy(() -> solve("a.txt", puzzle, text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        2138  @ 3;000;010;;2 00 10                          @ 1:3 5:-1
        2138  @ 3;000;4;0000;1011                           @ 1:x 3:2
        2138  @ 2;00;10;0000000000;0000000000               @ 1:x 3:0
        2138  @ 3;00;010;3;020;000;3;000;010;111;3;000;000  @ 1:x 4:x 7:x 11:0
        2138  @ 1;0;1;three;000;010;2;00;11;2;00            @ 1:x 4:x 7:1 10:x
        2138  @ 1;0;1;1;0;0;3;000;010                       @ 1:x 4:x 7:3
        2138  @ 4;000;0110;10;000;0000000000;3;000;010      @ 1:x 4:x 7:3
        2138  @ 2;00;11;10;000000000;0000000000;2;00;00     @ 1:1 4:x 7:0
        14939 @ DDDDDDDDD;DDDDDDDDD;DDDDDDDDDD              @ 1:x 11:x 21:0
        14939 @ DDDDD;DDDDD;D;D;D;D;D;D;D;D;D;D             @ 1:0 13:0
        30023 @ 4;RGGB;5;RGGB;3;brr                         @ 1:3 3:x 5:-1
        14927 @ 2;1 1;1 1;2;1 2;1 1;2;1 1;1;2;0 0;0 0       @ 1:4 4:x 7:x 10:0
        14939 @ DDDDDDDDDD;DDDDDDDDD;DDDDDDDDDD             @ 1:0 12:x 22:0
        14939 @ DDDDDDDDDDD;DDDDDDDDDDD                     @ 1:x 13:0 23:x
        13413 @ 2;1;W;B;2;WB;BW;1;1;W;W                     @ 2:1 5:1 9:0
        13413 @ 3;1;W;2;WB;BW                               @ 2:x 4:1 6:x
        13413 @ 1;1;W;B;1;W;B                               @ 2:1 5:x
        """)
    void aJudgesCasesAreRecordsAndABadOneSparesTheRest(String problem, String text, String answers) throws IOException {
        assertThat(solve("a.in", problem, text).answers()).isEqualTo(answers);
    }

    @Test
    void aJudgesInputNeedsItsProblem() {
        assertThatThrownBy(() -> solve("a.in", "", "3;RGB"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("--puzzle");
    }
}
