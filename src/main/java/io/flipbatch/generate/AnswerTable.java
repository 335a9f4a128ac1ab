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
 * The answer for every possible level of one small board size. {@link LevelFinder} builds a table when random search
 * finds no new level. The table lists the remaining levels, or proves that there are none.
 */
final class AnswerTable {
    /** A table that is filled by solving each level has at most about a million entries, to limit the time it takes. */
    private static final int MOST_SOLVED = 1 << 20;
    /**
     * A table that is filled by breadth-first search may be larger. This is the number of 5x5 boards with two colours.
     */
    private static final int MOST_SEARCHED = 1 << 25;

    private final BoardGenerator boards;

    /** Holds the answer for each level, at the index that {@link BoardGenerator#numbered} gives the level. */
    private final byte[] answers;

    private final int deepest;

    AnswerTable(BoardGenerator boards) {
        this.boards = boards;
        answers = new byte[(int) boards.count()];
        toggles(boards).ifPresentOrElse(this::searchFromTheGoals, this::solveEach);
        deepest = IntStream.range(0, answers.length)
                .map(number -> answers[number])
                .max()
                .orElseThrow();
    }

    /** Returns whether a table can be built: the moves must be fixed, and the size must have few enough levels. */
    static boolean isPossible(BoardGenerator boards) {
        return !boards.puzzle().needsDeclaredMoves()
                && (boards.count() <= MOST_SOLVED
                        || (boards.count() <= MOST_SEARCHED && toggles(boards).isPresent()));
    }

    /**
     * Returns the puzzle's wiring if a level can be stored as the bits of an int, so that a move is an XOR. That needs
     * two colours and no target board. Returns empty otherwise.
     */
    private static Optional<Wiring> toggles(BoardGenerator boards) {
        return boards.puzzle().wiring(boards.size()).filter(wiring -> wiring.colours() == 2 && !boards.hasTarget());
    }

    private void solveEach() {
        IntStream.range(0, answers.length)
                .parallel()
                .forEach(number -> answers[number] =
                        (byte) level(number).outcome().answer().orElseThrow());
    }

    /**
     * Fills the table by breadth-first search from the solved boards. For the 33 million boards of 5x5 this takes a
     * second, which is a tenth of the time to solve each board.
     */
    private void searchFromTheGoals(Wiring wiring) {
        int[] presses = IntStream.range(0, wiring.switches())
                .mapToObj(wiring::lampsOf)
                .filter(Objects::nonNull)
                .mapToInt(lamps -> IntStream.of(lamps).reduce(0, (bits, lamp) -> bits | (1 << lamp)))
                .toArray();
        Arrays.fill(answers, (byte) -1);
        for (int colour : boards.puzzle().goalColours()) {
            // The board with every cell of colour 0 has the first index, and that of colour 1 has the last.
            answers[colour * (answers.length - 1)] = 0;
        }
        int depth = 0;
        while (deepen(depth, presses)) {
            depth++;
        }
    }

    /** Marks the boards that need one press more than {@code depth}, and returns whether there were any. */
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

    /** Returns the largest answer in the table. */
    int deepest() {
        return deepest;
    }

    /** Returns every level whose answer is in the range, once each, starting at a random level. */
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
