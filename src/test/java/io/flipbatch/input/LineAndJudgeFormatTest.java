package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.batch.Solved;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;

/** Tests line files, and the advice that is given when a judge's input is mistaken for a line file. */
class LineAndJudgeFormatTest {
    private static Solved solve(String name, String puzzle, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return Solved.of(name, bytes, Solved.options(puzzle), BlockLimits.DEFAULT, 1);
    }

    /** These cases are line files, each with its default puzzle, which may be empty, and its results. */
    private static final List<Arguments> LINE_FILES = List.of(
            argumentSet(
                    "comments, blank lines and extra spaces",
                    "",
                    "# a note, start, end\nbulbs 000\t010\n\n rgb  RGGB \n14939 O#/##",
                    "line 2: 3, line 4: 3, line 5: 3"),
            argumentSet(
                    "a default puzzle that a line may override",
                    "rgb",
                    "RGB\nRGB RGGB\nothello W B",
                    "line 1: -1, line 2: 3, line 3: 1"),
            argumentSet(
                    "a grid with spaces is rejected and not skipped as a comment",
                    "lights-out",
                    "# O/O O\n##/##",
                    "line 1: rejected, line 2: 0"),
            argumentSet(
                    "an unknown puzzle and too many words",
                    "",
                    "rgb RGGB\nsudoku 1\nbulbs 0 1 0",
                    "line 1: 3, line 2: rejected, line 3: rejected"));

    @ParameterizedTest
    @FieldSource("LINE_FILES")
    void linesHoldAPuzzleAStartAndATarget(String puzzle, String text, String expected) throws IOException {
        assertThat(solve("a.txt", puzzle, text).answersByLine()).isEqualTo(expected);
    }

    /**
     * These cases are files that cannot be read as line files, each with its default puzzle and the expected advice.
     */
    private static final List<Arguments> MISREAD_FILES = List.of(
            argumentSet("a judge's input for bulbs", "bulbs", "3\n000\n010", "--format judge"),
            argumentSet("a judge's input with a size and a grid", "14927", "2\n1 1\n1 1", "--format judge"),
            argumentSet("a judge's input with only a grid", "14939", "##########\n".repeat(10), "--format judge"),
            argumentSet("boards without a puzzle", "", "O#/##\nRRB", "name it with --puzzle"));

    @ParameterizedTest
    @FieldSource("MISREAD_FILES")
    void aFileInAnotherFormatFailsWithAdvice(String puzzle, String text, String advice) {
        assertThatThrownBy(() -> solve("a.txt", puzzle, text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(advice);
    }

    @Test
    void aJudgesInputNeedsItsProblem() {
        assertThatThrownBy(() -> solve("a.in", "", "3\nRGB"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("--puzzle");
    }
}
