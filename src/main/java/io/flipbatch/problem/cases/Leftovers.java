package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cells that are still wrong after a program has greedily fixed a board from the top left. flipbatch uses this
 * class to simulate wrong programs that check these cells carelessly, and so accept an unsolvable board.
 *
 * <p>The greedy method works if every move starts at a different cell, and changes no earlier cell. An example is a
 * move that changes a 3x3 block inside a grid. The program visits the moves in order, and plays each move until its
 * first cell is right. It must then check the cells at which no move starts. For the 3x3 block, those are the last two
 * rows and the last two columns.
 */
public final class Leftovers {
    /**
     * The greedy program is simulated only on boards with at most this many cells. The simulation can take quadratic
     * time, and small boards catch the same mistakes.
     */
    private static final int MOST_CELLS = 2_500;

    private final Size size;

    /** Holds, for each cell, its colour after the greedy moves minus its colour in the goal. A correct cell has 0. */
    private final int[] differences;

    private int moves;

    private Leftovers(Size size, List<int[]> cellsOfMoves, int colours, int[] start, int[] goal) {
        this.size = size;
        differences = start.clone();
        for (int[] changedCells : cellsOfMoves) {
            int times = Math.floorMod(goal[changedCells[0]] - differences[changedCells[0]], colours);
            moves += times;
            for (int cell : changedCells) {
                differences[cell] = (differences[cell] + times) % colours;
            }
        }
        Arrays.setAll(differences, cell -> differences[cell] - goal[cell]);
    }

    /**
     * Returns whether these boards can be solved greedily, by fixing one cell after another from the top left. That
     * works if the first cell changed by each move comes after the first cell changed by the previous move, because a
     * fixed cell then stays fixed. Always returns false for graphs, boards with missing cells and very large boards.
     */
    static boolean isSwept(Problem problem, BoardGenerator boards) {
        if (boards.size().cells() > MOST_CELLS
                || problem.format().moveBounds() instanceof LinkBounds
                || !problem.format().hole().isEmpty()) {
            return false;
        }
        List<int[]> cellsOfMoves = boards.cellsOfEachSwitch().toList();
        return !cellsOfMoves.isEmpty()
                && cellsOfMoves.stream().allMatch(changedCells -> changedCells.length > 0)
                && IntStream.range(1, cellsOfMoves.size())
                        .allMatch(move ->
                                cellsOfMoves.get(move - 1)[0] < cellsOfMoves.get(move)[0]);
    }

    /**
     * Simulates a greedy program, which fixes one cell after another from the top left, and returns the cells that stay
     * wrong. There is one result for each goal board of the case. A result is left out if the program exceeds the
     * problem's move limit.
     */
    public static Stream<Leftovers> of(Problem problem, Setup setup) {
        Size size = setup.size();
        String symbols = problem.puzzle().symbols();
        List<int[]> cellsOfMoves = problem.format()
                .boards(size, setup.declaredMoves())
                .cellsOfEachSwitch()
                .toList();
        Stream<String> goals = setup.target().isEmpty()
                ? IntStream.of(problem.format().goalColours())
                        .mapToObj(
                                colour -> symbols.substring(colour, colour + 1).repeat(size.cells()))
                : Stream.of(setup.target());
        int[] start = setup.start().chars().map(symbols::indexOf).toArray();
        return goals.map(goal -> goal.chars().map(symbols::indexOf).toArray())
                .map(goal -> new Leftovers(size, cellsOfMoves, symbols.length(), start, goal))
                .filter(leftovers -> leftovers.moves <= problem.answers().limit());
    }

    /** Returns whether every wrong cell is in this region. */
    public boolean areWithin(IntPredicate region) {
        return IntStream.range(0, size.cells()).allMatch(cell -> differences[cell] == 0 || region.test(cell));
    }

    /**
     * Returns whether a program that compares only sums would accept this board as solved. That happens if the colours
     * in each row add up to the same sum as in the goal. On a grid, the same must hold for each column.
     */
    public boolean cancelOut() {
        return sums().allMatch(sum -> sum == 0);
    }

    /**
     * Returns whether each row and column has the same sum as in the goal, modulo the number of colours. With two
     * colours, a program that compares the XOR of the cells then sees no difference.
     */
    public boolean cancelOutModulo(int colours) {
        return sums().allMatch(sum -> sum % colours == 0);
    }

    private IntStream sums() {
        int[] rows = new int[size.rows()];
        int[] columns = new int[size.columns()];
        for (int cell = 0; cell < differences.length; cell++) {
            rows[cell / size.columns()] += differences[cell];
            columns[cell % size.columns()] += differences[cell];
        }
        return IntStream.concat(IntStream.of(rows), size.rows() > 1 ? IntStream.of(columns) : IntStream.empty());
    }
}
