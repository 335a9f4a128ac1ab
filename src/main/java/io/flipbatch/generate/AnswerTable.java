package io.flipbatch.generate;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.puzzle.BoardGenerator;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Stores the minimum number of moves for every possible board of one small size. {@link LevelFinder} builds this table
 * when random search stops finding new levels. It then takes the remaining levels from the table, and knows for certain
 * when none are left.
 */
final class AnswerTable {
    /** The size limit for a table that is filled slowly, by running the solver on each board. */
    private static final int MOST_BOARDS_FOR_SOLVER = 1 << 20;
    /**
     * The size limit for a table that is filled quickly, by one breadth-first search. It is just enough for the 2^25
     * boards of 5x5 Lights Out.
     */
    private static final int MOST_BOARDS_FOR_SEARCH = 1 << 25;

    private final BoardGenerator boards;

    /** Entry {@code i} is the fewest moves that solve {@code boards.numbered(i)}, or -1 if it has no solution. */
    private final byte[] answers;

    private int mostMoves;

    AnswerTable(BoardGenerator boards) {
        this.boards = boards;
        answers = new byte[(int) boards.count()];
        toggles(boards).ifPresentOrElse(this::searchFromTheGoals, this::solveEach);
        for (byte answer : answers) {
            mostMoves = Math.max(mostMoves, answer);
        }
    }

    /**
     * Returns whether a table can be built for these boards. It cannot if there are too many boards, or if each level
     * of the puzzle gets its own random switches.
     */
    static boolean isPossible(BoardGenerator boards) {
        return !boards.puzzle().needsDeclaredMoves()
                && (boards.count() <= MOST_BOARDS_FOR_SOLVER
                        || (boards.count() <= MOST_BOARDS_FOR_SEARCH
                                && toggles(boards).isPresent()));
    }

    /**
     * Returns the cells that each switch toggles, for use by {@link #searchFromTheGoals}. Returns empty if that search
     * cannot handle the puzzle. The search needs two colours, because it stores a cell in one bit. It also needs a
     * fixed goal, such as "all off", and not a different target board for each level.
     */
    private static Optional<Wiring> toggles(BoardGenerator boards) {
        return boards.puzzle().wiring(boards.size()).filter(wiring -> wiring.colours() == 2 && !boards.hasTarget());
    }

    private void solveEach() {
        IntStream.range(0, answers.length).parallel().forEach(number -> {
            answers[number] = (byte) level(number).outcome().answer().orElseThrow();
        });
    }

    /**
     * Fills the table by breadth-first search, starting from the solved boards. For the 33 million boards of size 5x5,
     * this takes about a second. Running the solver on all of them takes about ten times as long.
     */
    private void searchFromTheGoals(Wiring wiring) {
        int[] presses = IntStream.range(0, wiring.switches())
                .mapToObj(wiring::lampsOf)
                .filter(Objects::nonNull)
                .mapToInt(lamps -> IntStream.of(lamps).reduce(0, (bits, lamp) -> bits | (1 << lamp)))
                .toArray();
        Arrays.fill(answers, (byte) -1);
        for (int colour : boards.puzzle().goalColours()) {
            // Mark the solved board as needing 0 moves. A board's index has one bit for each cell. So "all off" (colour
            // 0) is at index 0, and "all on" (colour 1) is at the last index.
            answers[colour * (answers.length - 1)] = 0;
        }
        int depth = 0;
        while (deepen(depth, presses)) {
            depth++;
        }
    }

    /**
     * Runs one round of the breadth-first search. It tries every press on each board that needs {@code depth} moves,
     * and records {@code depth + 1} for each new board. Returns whether any new board was reached.
     */
    private boolean deepen(int depth, int[] presses) {
        boolean found = false;
        for (int number = 0; number < answers.length; number++) {
            if (answers[number] == depth) {
                for (int press : presses) {
                    if (answers[number ^ press] < 0) {
                        answers[number ^ press] = (byte) (depth + 1);
                        found = true;
                    }
                }
            }
        }
        return found;
    }

    /** Returns how many moves the hardest solvable board in the table needs. */
    int mostMoves() {
        return mostMoves;
    }

    /**
     * Returns all levels whose minimum number of moves is in the range {@code wanted}. The iterator starts at a random
     * place in the table, and gives each level once.
     */
    Iterator<Level> levels(AnswerRange wanted, Random random) {
        int first = random.nextInt(answers.length);
        return IntStream.concat(IntStream.range(first, answers.length), IntStream.range(0, first))
                .filter(number -> wanted.contains(answers[number]))
                .mapToObj(this::level)
                .iterator();
    }

    private Level level(int number) {
        return Level.of(boards.puzzle(), boards.numbered(number));
    }
}
