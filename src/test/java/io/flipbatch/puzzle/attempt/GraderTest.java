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

/** Tests the grades that attempts get through the library's API, where an attempt is only a list of moves. */
class GraderTest {
    /** Returns "shortest" or, for example, "2 extra" for a correct attempt. Returns the verdict for other attempts. */
    private static String describe(Grade grade) {
        return grade.isOk()
                ? describeExtra(grade.extra().orElseThrow())
                : grade.verdict().toString();
    }

    private static String describeExtra(int extraMoves) {
        return extraMoves == 0 ? "shortest" : extraMoves + " extra";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        puzzle            @ start       @ target @ attempt                  @ grade      @ what it shows
        lights-out        @ 010/111/010 @        @ R2C2                     @ shortest   @ upper case
        lights-out        @ 010/111/010 @        @ ["r1c1", "r2c2", "r1c1"] @ 2 extra    @ a press that is undone
        lights-out        @ 010/111/010 @        @ (1,1)                    @ shortest   @ a pair
        lights-out        @ 010/111/010 @        @ [[1,1]]                  @ shortest   @ a list with one pair
        lights-out        @ 010/111/010 @        @ (1.0, 1.0)               @ shortest   @ whole decimals
        lights-out        @ 010/111/010 @        @ ``                       @ wrong      @ no text
        lights-out        @ 010/111/010 @        @ []                       @ wrong      @ an empty list
        lights-out        @ 010/111/010 @        @ -1                       @ wrong      @ a false claim
        lights-out        @ 010/111/010 @        @ (0,3)                    @ illegal    @ a column off the board
        lights-out        @ 010/111/010 @        @ r2c2 r0c1                @ illegal    @ r and c count from 1
        lights-out        @ 010/111/010 @        @ [1,1]                    @ unreadable @ a pair or two indexes
        lights-out        @ 010/111/010 @        @ (1,18446744073709551617) @ illegal    @ a number that overflows
        lights-out        @ 010/111/010 @        @ r9c9, then r2c2          @ unreadable @ a word without --extract
        lights-out        @ 010/111/010 @        @ [(1,1)                   @ unreadable @ an unclosed bracket
        lights-out        @ 010/111/010 @        @ [[1,1,1]]                @ unreadable @ three numbers
        lights-out        @ 010/111/010 @        @ r#c#                     @ unreadable @ no numbers
        lights-out        @ 00/00       @        @ ``                       @ shortest   @ already solved
        lights-out+inside @ 010/111/010 @        @ r1c1                     @ illegal    @ the press does not fit
        rgb               @ BRR         @        @ [-1]                     @ shortest   @ a true claim in a list
        rgb               @ RGGB        @        @ 2                        @ illegal    @ the press does not fit
        bulbs             @ 000         @ 111    @ r1c2                     @ unreadable @ a grid move in a row
        othello           @ WB          @ BW     @ f0 f1                    @ 1 extra    @ two flips for one swap
        othello           @ WB          @ BW     @ s0-0                     @ illegal    @ a swap with itself
        othello           @ WB          @ BW     @ 1                        @ unreadable @ a number without f or s
        """)
    void anyTextGetsAVerdict(String puzzle, String start, String target, String attempt, String verdict) {
        Instance instance = Flipbatch.read(puzzle, start, target == null ? "" : target);

        assertThat(describe(Flipbatch.grade(instance, attempt, 0))).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        attempt                   @ as pairs   @ as indexes @ as grid
        0,0 1,2                   @ shortest   @ wrong      @ unreadable
        ["0,0", "1,2"]            @ shortest   @ wrong      @ unreadable
        [[0, 0], [1, 2]]          @ shortest   @ unreadable @ unreadable
        [0, 5]                    @ illegal    @ shortest   @ unreadable
        (0,5)                     @ illegal    @ unreadable @ unreadable
        (0, 5, 3, 3)              @ illegal    @ 2 extra    @ unreadable
        0 (1,2) 0                 @ unreadable @ unreadable @ unreadable
        0 5 -1                    @ unreadable @ illegal    @ unreadable
        100/001/000               @ unreadable @ unreadable @ shortest
        [[1,0,0],[0,0,1],[0,2,0]] @ unreadable @ unreadable @ 2 extra
        [1,0,0,0,0,1,0,0,0]       @ unreadable @ wrong      @ shortest
        100001000                 @ unreadable @ illegal    @ shortest
        100/001                   @ unreadable @ unreadable @ unreadable
        r1c1 r2c3                 @ shortest   @ shortest   @ shortest
        -1                        @ wrong      @ wrong      @ wrong
        """)
    void numbersMeanWhatTheNotationSays(String attempt, String asPairs, String asIndexes, String asGrid) {
        Instance board = Flipbatch.read("lights-out", "111/111/001", "");

        assertThat(Stream.of(Notation.values()).map(notation -> describe(Flipbatch.grade(board, attempt, notation, 0))))
                .containsExactly(asPairs, asIndexes, asGrid);
    }

    @Test
    void onlyPlainNumbersOnAGridNeedAnOrigin() {
        Instance board = Flipbatch.read("lights-out", "010/111/010", "");

        assertThat(Stream.of("r2c2", "-1", "press 5", "[-1]").map(attempt -> describe(Flipbatch.grade(board, attempt))))
                .containsExactly("shortest", "wrong", "unreadable", "wrong");
        assertThat(describe(Flipbatch.grade(Flipbatch.read("bulbs", "000", "111"), "2")))
                .isEqualTo("shortest");
        assertThat(describe(Flipbatch.grade(board, "(2,2)"))).isEqualTo("unreadable");
        assertThat(describe(Flipbatch.grade(board, "r2c2 ".repeat(1_000_001)))).isEqualTo("1000000 extra");
    }

    /**
     * Scrambles a board, and grades the presses that undo the scramble. In about half of the rounds, one press is
     * changed first. The test plays the presses on an array of its own to find the expected grade.
     */
    @Test
    void gradesOfRandomAttemptsAgreeWithAnIndependentSimulation() {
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
            String attempt = writeAttempt(presses, columns, notation, origin, random);

            int minimum = instance.solve(1_000_000).answer().orElseThrow();

            assertThat(describe(Flipbatch.grade(instance, attempt, notation, origin)))
                    .as("%s on %s", attempt, start)
                    .isEqualTo(solves ? describeExtra(presses.length - minimum) : "wrong");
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

    private static String writeAttempt(int[] presses, int columns, Notation notation, int origin, Random random) {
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
    void theSolversSolutionIsGradedAsShortestInEveryPuzzle() {
        Random random = new Random(2);
        for (Puzzle puzzle : Puzzles.ALL) {
            Size size = puzzle.isGrid() ? new Size.Grid(5, 5) : new Size.Row(40);
            Instance instance = puzzle.read(
                    new BoardGenerator(puzzle, size).withRandomMoves(random).solvable(random));
            List<String> moves = ((Outcome.Solved) instance.solve(100_000))
                    .moves().stream().map(Move::notation).toList();

            assertThat(describe(Flipbatch.grade(instance, moves.toString()))).isEqualTo("shortest");
            assertThat(describe(Flipbatch.grade(instance, String.join(" ", moves.subList(1, moves.size())))))
                    .isEqualTo("wrong");
        }
    }
}
