package io.flipbatch.puzzle.attempt;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.Flipbatch;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.registry.Puzzles;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraderTest {
    private static String shown(Grade grade) {
        return grade.verdict()
                + (grade.extra().isPresent() ? "+" + grade.extra().getAsInt() : "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        lights-out @ 010/111/010 @      @ R2C2                       @ ok+0
        lights-out @ 010/111/010 @      @ ["r1c1", "r2c2", "r1c1"]   @ ok+2
        lights-out @ 010/111/010 @      @ (1,1)                      @ ok+0
        lights-out @ 010/111/010 @      @ [[1,1]]                    @ ok+0
        lights-out @ 010/111/010 @      @ (1.0, 1.0)                 @ ok+0
        lights-out @ 010/111/010 @      @ ``                         @ wrong
        lights-out @ 010/111/010 @      @ []                         @ wrong
        lights-out @ 010/111/010 @      @ -1                         @ wrong
        lights-out @ 010/111/010 @      @ (0,3)                      @ illegal
        lights-out @ 010/111/010 @      @ r2c2 r0c1                  @ illegal
        lights-out @ 010/111/010 @      @ [1,1]                      @ unreadable
        lights-out @ 010/111/010 @      @ (1,18446744073709551617)   @ illegal
        lights-out @ 010/111/010 @      @ r9c9, then r2c2            @ unreadable
        lights-out @ 010/111/010 @      @ [(1,1)                     @ unreadable
        lights-out @ 010/111/010 @      @ [[1,1,1]]                  @ unreadable
        lights-out @ 010/111/010 @      @ r#c#                       @ unreadable
        lights-out @ 00/00       @      @ ``                         @ ok+0
        lights-out+inside @ 010/111/010 @ @ r1c1                     @ illegal
        rgb        @ BRR         @      @ [-1]                       @ ok+0
        rgb        @ RGGB        @      @ 2                          @ illegal
        bulbs      @ 000         @ 111  @ r1c2                       @ unreadable
        othello    @ WB          @ BW   @ f0 f1                      @ ok+1
        othello    @ WB          @ BW   @ s0-0                       @ illegal
        othello    @ WB          @ BW   @ 1                          @ unreadable
        """)
    void anyTextGetsAVerdict(String puzzle, String start, String target, String attempt, String verdict) {
        Instance instance = Flipbatch.read(puzzle, start, target == null ? "" : target);

        assertThat(shown(Flipbatch.grade(instance, attempt, 0))).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        0,0 1,2                    @ ok+0       @ wrong      @ unreadable
        ["0,0", "1,2"]             @ ok+0       @ wrong      @ unreadable
        [[0, 0], [1, 2]]           @ ok+0       @ unreadable @ unreadable
        [0, 5]                     @ illegal    @ ok+0       @ unreadable
        (0,5)                      @ illegal    @ unreadable @ unreadable
        (0, 5, 3, 3)               @ illegal    @ ok+2       @ unreadable
        0 (1,2) 0                  @ unreadable @ unreadable @ unreadable
        0 5 -1                     @ unreadable @ illegal    @ unreadable
        100/001/000                @ unreadable @ unreadable @ ok+0
        [[1,0,0],[0,0,1],[0,2,0]]  @ unreadable @ unreadable @ ok+2
        [1,0,0,0,0,1,0,0,0]        @ unreadable @ wrong      @ ok+0
        100001000                  @ unreadable @ illegal    @ ok+0
        100/001                    @ unreadable @ unreadable @ unreadable
        r1c1 r2c3                  @ ok+0       @ ok+0       @ ok+0
        -1                         @ wrong      @ wrong      @ wrong
        """)
    void numbersMeanWhatTheNotationSays(String attempt, String asPairs, String asIndexes, String asGrid) {
        Instance board = Flipbatch.read("lights-out", "111/111/001", "");

        assertThat(Stream.of(Notation.values()).map(notation -> shown(Flipbatch.grade(board, attempt, notation, 0))))
                .containsExactly(asPairs, asIndexes, asGrid);
    }

    @Test
    void onlyAGridsBareNumbersNeedAnOrigin() {
        Instance board = Flipbatch.read("lights-out", "010/111/010", "");

        assertThat(Stream.of("r2c2", "-1", "press 5", "[-1]").map(attempt -> shown(Flipbatch.grade(board, attempt))))
                .containsExactly("ok+0", "wrong", "unreadable", "wrong");
        assertThat(shown(Flipbatch.grade(Flipbatch.read("bulbs", "000", "111"), "2")))
                .isEqualTo("ok+0");
        assertThat(shown(Flipbatch.grade(board, "(2,2)"))).isEqualTo("unreadable");
        assertThat(shown(Flipbatch.grade(board, "r2c2 ".repeat(1_000_001)))).isEqualTo("ok+1000000");
    }

    /** The oracle is this test's own grid of numbers, on which it plays presses that undo a scramble, or others. */
    @Test
    void randomAttemptsInEveryNotationAgreeWithThePlainRules() {
        Random random = new Random(1);
        int passed = 0;
        for (int round = 0; round < 3000; round++) {
            int rows = 2 + random.nextInt(3);
            int columns = 2 + random.nextInt(3);
            int colours = 2 + random.nextInt(3);
            int[] presses =
                    random.ints(3 + random.nextInt(9), 0, rows * columns).toArray();
            int[] cells = new int[rows * columns];
            Arrays.stream(presses).forEach(cell -> press(cells, columns, cell, colours - 1, colours));
            String start = IntStream.range(0, cells.length)
                    .mapToObj(i -> cells[i] + (i % columns == columns - 1 ? "/" : ""))
                    .collect(joining());
            presses[0] = random.nextBoolean() ? presses[0] : random.nextInt(cells.length);
            Arrays.stream(presses).forEach(cell -> press(cells, columns, cell, 1, colours));
            Instance instance = Flipbatch.read("lights-out+mod" + colours, start, "");
            boolean solves = Arrays.stream(cells).sum() == 0;
            int origin = random.nextInt(2);
            Notation notation = random.nextBoolean() ? Notation.PAIRS : Notation.INDEXES;
            String attempt = spell(presses, columns, notation, origin, random);

            assertThat(shown(Flipbatch.grade(instance, attempt, notation, origin)))
                    .as("%s on %s", attempt, start)
                    .isEqualTo(
                            solves
                                    ? "ok+"
                                            + (presses.length
                                                    - instance.solve(1_000_000)
                                                            .answer()
                                                            .orElseThrow())
                                    : "wrong");
            passed += solves ? 1 : 0;
        }
        assertThat(passed).isBetween(1000, 2000);
    }

    private static void press(int[] cells, int columns, int at, int times, int colours) {
        for (int i = 0; i < cells.length; i++) {
            if (Math.abs(i / columns - at / columns) + Math.abs(i % columns - at % columns) <= 1) {
                cells[i] = (cells[i] + times) % colours;
            }
        }
    }

    private static String spell(int[] presses, int columns, Notation notation, int origin, Random random) {
        List<String> forms = notation == Notation.PAIRS
                ? List.of("r%4$dc%5$d", "%d,%d", "(%d,%d)", "[%d, %d]", "[%d %d]")
                : List.of("'r%4$dc%5$d'", "%3$d");
        String form = forms.get(random.nextInt(forms.size()));
        String list = Arrays.stream(presses)
                .mapToObj(at -> form.formatted(
                        at / columns + origin, at % columns + origin, at + origin, at / columns + 1, at % columns + 1))
                .collect(joining(List.of(" ", ",", ", ", "\n").get(random.nextInt(4))));
        return List.of("%s", "[%s]", "(%s)").get(random.nextInt(3)).formatted(list);
    }

    @Test
    void everyPuzzlesOwnSolutionIsShortest() {
        Random random = new Random(2);
        for (Puzzle puzzle : Puzzles.ALL) {
            Size size = puzzle.isGrid() ? new Size.Grid(5, 5) : new Size.Row(40);
            Instance instance =
                    puzzle.read(new BoardGenerator(puzzle, size).wired(random).solvable(random));
            List<String> moves = ((Outcome.Solved) instance.solve(100_000))
                    .moves().stream().map(Move::notation).toList();

            assertThat(shown(Flipbatch.grade(instance, moves.toString()))).isEqualTo("ok+0");
            assertThat(shown(Flipbatch.grade(instance, String.join(" ", moves.subList(1, moves.size())))))
                    .isEqualTo("wrong");
        }
    }
}
