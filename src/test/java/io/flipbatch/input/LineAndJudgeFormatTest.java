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
        return Solved.of(name, bytes, Solved.options(puzzle), BlockLimits.DEFAULT, 1);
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

    @Test
    void aJudgesInputNeedsItsProblem() {
        assertThatThrownBy(() -> solve("a.in", "", "3;RGB"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("--puzzle");
    }
}
