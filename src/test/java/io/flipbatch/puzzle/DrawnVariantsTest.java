package io.flipbatch.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.registry.Puzzles;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the random boards that are generated for Lights Out variants against breadth-first search. */
class DrawnVariantsTest {
    /** On each of these boards, some cells can be changed alone, and so do not spoil it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        colours | press | edges  | goal    | rows | columns
        2       | plus  | clip   | dark    | 1    | 5
        2       | 111   | clip   | lit     | 1    | 5
        3       | 111   | clip   | dark    | 1    | 5
        2       | 101   | clip   | uniform | 2    | 3
        3       | 111   | inside | uniform | 1    | 4
        2       | 110   | inside | uniform | 1    | 4
        """)
    /**
     * Uses boards on which presses can change some cells alone. Changing such a cell leaves the board solvable, so the
     * generator must choose another cell when it makes an unsolvable board.
     */
    void everySolvableBoardIsGeneratedAndBoardsMadeUnsolvableHaveNoSolution(
            int colours, String press, String edges, String goal, int rows, int columns) throws BadRecord {
        PlainRules rules = new PlainRules(colours, press, edges, goal, rows, columns);
        Puzzle puzzle = Puzzles.named(rules.name());
        Random random = new Random(1);
        List<Setup> generated = Stream.generate(
                        () -> new BoardGenerator(puzzle, new Size.Grid(rows, columns)).solvable(random))
                .limit(1000)
                .distinct()
                .toList();
        Set<String> solvable =
                rules.distances(rules.goals("0".repeat(rows * columns))).keySet();

        assertThat(generated).map(DrawnVariantsTest::digits).containsExactlyInAnyOrderElementsOf(solvable);
        assertThat(generated)
                .map(setup -> digits(new BoardGenerator(puzzle, setup.size()).madeUnsolvable(setup, random)))
                .doesNotContainAnyElementsOf(solvable);
    }

    private static String digits(Setup setup) {
        return setup.start().replace('#', '0').replace('O', '1');
    }
}
