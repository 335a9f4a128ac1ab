package io.flipbatch.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.attempt.Grader;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how bulbs, rgb and Othello read, grade and generate rows, mostly by trying every short row. */
class ShortRowsTest {
    private static List<Setup> everySetup(Puzzle puzzle, int length) {
        List<String> rows = Oracles.everyRow(puzzle.symbols(), length);
        List<String> targets = puzzle.targetRule() == Puzzle.Target.NONE ? List.of("") : rows;
        return rows.stream()
                .flatMap(start -> targets.stream().map(target -> new Setup(new Size.Row(length), start, target)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        puzzle  | start | target | what it shows
        bulbs   | 010   | 0101   | the start is shorter
        bulbs   | 0101  | 010    | the target is shorter
        othello | WB    | WBW    | the start is shorter
        othello | WBW   | WB     | the target is shorter
        rgb     | RG    | ''     | the row is too short for a press
        rgb     | RWG   | ''     | W has the bits of both R and G
        """)
    void theFastPathDoesNotAcceptInvalidRows(String name, String start, String target) throws BadRecord {
        assertThat(Puzzles.named(name).readUsualEncoding(Span.of(start), Span.of(target)))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bulbs", "rgb", "othello"})
    void theSolversWrittenSolutionIsGradedAsShortest(String name) throws BadRecord, Refusal {
        Puzzle puzzle = Puzzles.named(name);
        for (Setup setup : everySetup(puzzle, 5)) {
            Instance instance = puzzle.read(setup);
            if (instance.solve(0) instanceof Outcome.Solved solved) {
                String moves = String.join(
                        " ", solved.moves().stream().map(Move::notation).toList());

                assertThat(new Grader(MoveStyle.DEFAULT, BoardEncoding.USUAL, Instance.DEFAULT_EFFORT)
                                .gradeAndExplain(instance, solved, Span.of(moves))
                                .grade()
                                .isShortest())
                        .as("%s by %s", setup, moves)
                        .isTrue();
            }
        }
    }

    @Test
    void aSwapNeedsTwoDifferentPiecesOfTheRow() {
        Instance row = Flipbatch.read("othello", "WBW", "BWW");

        assertThat(row.moveAt(0, 2).cells(row.size())).containsExactly(0, 2);
        assertThat(Stream.of(row.moveAt(1, 1), row.moveAt(0, 3), row.moveAt(-1, 0)))
                .containsOnlyNulls();
    }

    @ParameterizedTest
    @CsvSource({"bulbs, 2", "bulbs, 3", "rgb, 3", "rgb, 4", "rgb, 5", "othello, 2"})
    void theGeneratorProducesEverySolvableCaseAndNoOtherCase(String name, int length) throws BadRecord {
        Puzzle puzzle = Puzzles.named(name);
        Random random = new Random(length);

        assertThat(Stream.generate(() -> new BoardGenerator(puzzle, new Size.Row(length)).solvable(random))
                        .limit(2000)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(everySetup(puzzle, length).stream()
                        .filter(setup -> Oracles.solved(puzzle.read(setup)) >= 0)
                        .toList());
    }
}
