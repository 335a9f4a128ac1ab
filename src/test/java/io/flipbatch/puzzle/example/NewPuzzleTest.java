package io.flipbatch.puzzle.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.Solved;
import io.flipbatch.fault.Refusal;
import io.flipbatch.generate.AnswerRange;
import io.flipbatch.generate.AvoidedLevels;
import io.flipbatch.generate.GenerateRequest;
import io.flipbatch.generate.Generator;
import io.flipbatch.generate.LevelWriter;
import io.flipbatch.generate.SizeChoice;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.report.audit.BoardPicture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Checks that a new puzzle gets reading, grading, generating and pictures with no further code. {@link Dials} exists
 * only in the tests and cannot be looked up by name, so these tests pass the puzzle object directly.
 */
class NewPuzzleTest {
    private static final String NAME = Dials.PUZZLE.name();

    private static Solved solve(String name, String input, Map<Role, String> columns) throws IOException {
        ReadOptions options = new ReadOptions(
                new PuzzleChoice(NAME, Dials.PUZZLE, null),
                null,
                null,
                null,
                columns,
                Map.of(),
                UTF_8,
                BoardEncoding.USUAL,
                MoveStyle.DEFAULT,
                true);
        return Solved.of(name, input.getBytes(UTF_8), options, BlockLimits.DEFAULT, 2);
    }

    @Test
    void aNewPuzzleIsReadInEveryFormatAndItsFaultsAreNamed() throws IOException {
        Solved table = solve("a.csv", "start\nNESW\nww\nNXS\n", Map.of());

        assertThat(table.results()).contains("2,," + NAME + ",4,solved,6");
        assertThat(table.answersByLine()).isEqualTo("line 2: 6, line 3: 2, line 4: rejected");
        assertThat(table.concerns().get(0).attentionReason())
                .isEqualTo("start has 'X' at position 2; expected N, E, S or W");
        assertThat(solve("a.jsonl", "{\"start\": [\"E\", \"S\"]}", Map.of()).answersByLine())
                .isEqualTo("line 1: 5");
        assertThat(solve("a.txt", "EE\nS\n", Map.of()).answersByLine()).isEqualTo("line 1: 6, line 2: 2");
    }

    @Test
    void attemptsAtANewPuzzleAreGraded() throws IOException {
        Solved graded = solve("a.csv", "start,try\nSW,1 2 1\nSW,1 2\nSW,3\n", Map.of(Role.ATTEMPT, "try"));

        assertThat(graded.rows()).extracting(row -> row.get("verdict")).containsExactly("ok", "wrong", "illegal");
    }

    @Test
    void levelsOfANewPuzzleAreGeneratedByDifficulty() throws IOException, Refusal {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        SizeChoice two = SizeChoice.parse("2").orElseThrow();
        Generator.write(
                new GenerateRequest(
                        List.of(Dials.PUZZLE),
                        two,
                        2,
                        null,
                        AnswerRange.parse("5").orElseThrow(),
                        true,
                        1),
                AvoidedLevels.NONE,
                new LevelWriter(table, LevelWriter.Form.CSV, false, MoveStyle.DEFAULT));

        assertThat(table.toString(UTF_8)).contains(NAME + ",2,ES,,5", NAME + ",2,SE,,5");
    }

    @Test
    void aNewPuzzleIsDrawnWithADifferentColourForEachSymbol() {
        Instance row = Dials.PUZZLE.read(Setup.row("NESW", ""));

        assertThat(BoardPicture.of(row.puzzle(), row.start(), List.of()).cells())
                .extracting(BoardPicture.Cell::fill)
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void aNameOfAnyLengthIsFoundInAPuzzleColumn() throws IOException {
        String drawing = String.join("/", Collections.nCopies(9, "111111111"));
        String table = "puzzle,start\nlights-out+" + drawing + "+mod3,11/11\nlights-out+" + drawing + "+mod4,11/11\n";

        assertThat(Solved.of("a.csv", table.getBytes(UTF_8), ReadOptions.DEFAULTS, BlockLimits.DEFAULT, 1)
                        .answersByLine())
                .isEqualTo("line 2: 2, line 3: 3");
    }
}
