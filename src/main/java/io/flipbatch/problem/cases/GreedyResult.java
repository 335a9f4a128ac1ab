package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Simulates a greedy program, and holds the cells that are still wrong when the program has finished.
 *
 * <p>The program visits the cells row by row. If a cell is wrong, it plays the move that starts at that cell. No move
 * starts near the bottom and right edges, so the program must check those cells at the end. For example, if a move
 * flips a 3x3 block, it must check the last two rows and the last two columns.
 */
public final class GreedyResult {
    /** Only boards with at most this many cells are simulated, because the simulation can take quadratic time. */
    private static final int MOST_CELLS = 2_500;

    private final Size size;

    /** Holds each cell's final colour minus its colour in the goal. The value is 0 for a correct cell. */
    private final int[] errors;

    private int moves;

    private GreedyResult(BoardGenerator boards, String start, String goal) {
        size = boards.size();
        String symbols = boards.puzzle().symbols();
        int[] colours = start.chars().map(symbols::indexOf).toArray();
        int[] wanted = goal.chars().map(symbols::indexOf).toArray();
        for (int[] changedCells : boards.cellsOfEachSwitch().toList()) {
            int times = Math.floorMod(wanted[changedCells[0]] - colours[changedCells[0]], symbols.length());
            moves += times;
            for (int cell : changedCells) {
                colours[cell] = (colours[cell] + times) % symbols.length();
            }
        }
        errors = IntStream.range(0, size.cells())
                .map(cell -> colours[cell] - wanted[cell])
                .toArray();
    }

    /**
     * Returns whether boards of this size can be solved greedily, by fixing one cell at a time from the top left.
     *
     * <p>This works only if the first cell that a switch changes, in reading order, is later for each successive
     * switch. Switches that flip a 3x3 block qualify. Lights Out does not, because its first two switches both change
     * the top-left cell. The result is also false for graphs, boards with missing cells and very large boards.
     */
    public static boolean isPossible(AnalysedSize size) {
        ProblemFormat format = size.problem().format();
        if (size.boards().size().cells() > MOST_CELLS
                || format.moveBounds() instanceof LinkBounds
                || !format.hole().isEmpty()) {
            return false;
        }
        int previousStart = -1;
        for (int[] changedCells : size.boards().cellsOfEachSwitch().toList()) {
            if (changedCells.length == 0 || changedCells[0] <= previousStart) {
                return false;
            }
            previousStart = changedCells[0];
        }
        return previousStart >= 0;
    }

    /**
     * Runs the greedy program once for each possible goal. For example, "make the board all black or all white" gives
     * two results. A result is dropped if it used more moves than the problem allows.
     */
    public static Stream<GreedyResult> of(Problem problem, Setup setup) {
        BoardGenerator boards = problem.format().boards(setup.size(), setup.declaredMoves());
        Stream<String> goals = setup.target().isEmpty()
                ? IntStream.of(problem.format().goalColours())
                        .mapToObj(colour -> boards.board(cell -> colour).toString())
                : Stream.of(setup.target());
        return goals.map(goal -> new GreedyResult(boards, setup.start(), goal))
                .filter(result -> result.moves <= problem.answers().limit());
    }

    /**
     * Returns whether every wrong cell is in the given region.
     *
     * @param region tests a cell, given as (rows from the bottom, columns from the right). So (0, 0) is the
     *     bottom-right corner
     */
    public boolean isWrongOnlyIn(BiPredicate<Integer, Integer> region) {
        return IntStream.range(0, size.cells())
                .filter(cell -> errors[cell] != 0)
                .map(cell -> size.cells() - 1 - cell)
                .allMatch(fromEnd -> region.test(fromEnd / size.columns(), fromEnd % size.columns()));
    }

    /**
     * Returns whether every row and column of the final board has the same sum as in the goal. A program that compares
     * only these sums would think that the board is solved. On a one-row board, only the row is compared, so 10 looks
     * the same as 01.
     */
    public boolean hasRightSums() {
        return errorSums().allMatch(sum -> sum == 0);
    }

    /**
     * Like {@link #hasRightSums}, but compares only whether each sum is odd or even. For example, the row 110 looks the
     * same as the goal 000, because both sums are even.
     */
    public boolean hasRightParities() {
        return errorSums().allMatch(sum -> sum % 2 == 0);
    }

    /**
     * Returns the total of {@link #errors} for each row, and then for each column. For example, the row 110 with the
     * goal 000 has the total 2. Columns are left out if the board has only one row.
     */
    private IntStream errorSums() {
        int[] rows = new int[size.rows()];
        int[] columns = new int[size.columns()];
        for (int cell = 0; cell < errors.length; cell++) {
            rows[cell / size.columns()] += errors[cell];
            columns[cell % size.columns()] += errors[cell];
        }
        return IntStream.concat(IntStream.of(rows), size.rows() > 1 ? IntStream.of(columns) : IntStream.empty());
    }
}
