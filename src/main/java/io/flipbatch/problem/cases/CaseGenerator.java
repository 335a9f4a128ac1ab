package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Generates boards for a judge's tests. Each method makes one kind of board, such as a board that is already solved.
 * Most methods start from the solved board and press some switches, so that the result has a solution.
 */
final class CaseGenerator {
    final BoardGenerator boards;
    final MovePositions positions;
    final Random random;

    private final Problem problem;
    private final Size size;
    private final int colours;
    private final int moveLimit;

    CaseGenerator(Problem problem, BoardGenerator boards, Random random) {
        this.problem = problem;
        this.boards = boards;
        this.random = random;
        size = boards.size();
        positions = MovePositions.of(boards.puzzle(), size);
        colours = problem.format().colours();
        moveLimit = problem.answers().limit();
    }

    /** Makes a random board, which may have no solution. */
    Setup anyBoard() {
        return boards.any(random);
    }

    /** Makes a random board that has a solution. */
    Setup solvable() {
        return boards.solvable(random);
    }

    Setup alreadySolved() {
        return pressing(number -> false);
    }

    Setup allWrong() {
        return wrongAt(cell -> true);
    }

    /** Makes a board that is solved except for the selected cells. */
    Setup wrongAt(IntPredicate cells) {
        return boards.wrongAt(cells, boards.goal(random));
    }

    Setup allOfColour(int colour) {
        return boards.solvedBy(number -> 0, boards.board(cell -> colour));
    }

    Setup scrambledFromColour(int colour) {
        return boards.solvedBy(number -> random.nextInt(colours), boards.board(cell -> colour));
    }

    /**
     * Makes a target board in which about 75% of the cells have the given colour. The start board differs from the
     * target in about 95% of the cells.
     */
    Setup targetMostlyOfColour(int colour) {
        Board target = boards.board(cell -> random.nextInt(4) > 0 ? colour : colours - 1 - colour);
        return boards.wrongAt(cell -> random.nextInt(20) > 0, target);
    }

    Setup onePressAt(int position) {
        return boards.solvedBy(number -> number == position ? 1 : 0, boards.goal(random));
    }

    Setup randomPresses(long count) {
        return boards.withPresses(count, random);
    }

    /**
     * Makes a board that can be solved by pressing each selected switch {@code colours - 1} times. In an on/off puzzle,
     * that means once.
     */
    Setup pressing(IntPredicate switches) {
        return boards.solvedBy(number -> switches.test(number) ? colours - 1 : 0, boards.goal(random));
    }

    Setup pressingFirstAndLast() {
        return pressing(number -> number == positions.first() || number == positions.last());
    }

    Setup pressingEverySwitch() {
        Board goal = boards.hasTarget() ? boards.board(cell -> 0) : boards.goal(random);
        return boards.solvedBy(number -> colours - 1, goal);
    }

    /**
     * Makes a board that probably needs many moves.
     *
     * <p>Scrambling a board with many presses is not enough, because another solution may be much shorter. So this
     * method first looks for switches on which all solutions agree. It finds them by comparing up to 64 solutions of
     * the already solved board, because the same switches have this property on every solvable board. The new board
     * needs {@code colours - 1} presses of each such switch, and a random number of presses of the other switches.
     */
    Setup pressingUnavoidableSwitches() {
        Instance solved = problem.puzzle().read(alreadySolved());
        List<int[]> solutions = solved.everySolution().limit(Long.SIZE).toList();
        IntPredicate isUnavoidable = number -> solutions.stream()
                .allMatch(solution -> solution[number] == solutions.get(0)[number]);
        return boards.solvedBy(
                number -> isUnavoidable.test(number) ? colours - 1 : random.nextInt(colours), boards.goal(random));
    }

    /**
     * Makes a board that can be solved with the given presses in the top row, plus random presses in the rows below.
     * The random presses stop when the total reaches the problem's move limit.
     */
    Setup pressingTopRow(IntUnaryOperator topRow, double density) {
        int[] movesLeft = {
            moveLimit - IntStream.range(0, positions.width()).map(topRow).sum()
        };
        double chance = Math.min(density, (double) movesLeft[0] / size.cells());
        IntUnaryOperator presses = number -> {
            if (number <= positions.topRight()) {
                return topRow.applyAsInt(number - positions.first());
            }
            int times = random.nextDouble() < chance ? Math.min(movesLeft[0], 1 + random.nextInt(colours - 1)) : 0;
            movesLeft[0] -= times;
            return times;
        };
        return boards.solvedBy(presses, boards.goal(random));
    }

    /** Makes a solvable board and then changes one cell, which often makes the board unsolvable. */
    Setup solvableExceptAt(int cell) {
        // A random solvable board may need more moves than the problem allows. So if the limit is low, such as 6 moves,
        // scramble the solved board with only that many presses.
        Setup solvable = moveLimit < boards.mostMoves() / 2 ? randomPresses(moveLimit) : solvable();
        return BoardGenerator.advanced(problem.puzzle(), solvable, cell, 1 + random.nextInt(colours - 1));
    }

    /** Makes a solvable board from which some random cells are missing. At least one cell remains. */
    Setup solvableWithHoles() {
        double holeProbability = random.nextDouble() / 2;
        int neverHole = random.nextInt(size.cells());
        Board goal = boards.goal(random);
        Board board = boards.board(
                cell -> cell != neverHole && random.nextDouble() < holeProbability ? Board.HOLE : goal.state(cell));
        String target = boards.hasTarget() ? board.toString() : "";
        Instance solved = boards.puzzle().read(new Setup(size, board.toString(), target));
        random.ints(Math.min(moveLimit, boards.mostMoves()), 0, size.cells())
                .mapToObj(solved::moveAt)
                .filter(Objects::nonNull)
                .forEach(move -> move.undoOn(board));
        return new Setup(size, board.toString(), target);
    }

    /** Makes a solvable board with missing cells and then changes one cell, which may make the board unsolvable. */
    Setup almostSolvableWithHoles() {
        return BoardGenerator.advanced(boards.puzzle(), solvableWithHoles(), random.nextInt(size.cells()), 1);
    }

    /**
     * Makes a board that fools a program which checks the sum of each row and column instead of each cell.
     *
     * <p>After the moves, only the 2x2 cells at the bottom right are wrong. For example, their two rows are 10 and 01,
     * but should be 01 and 10. Either way, each row and each column of the corner adds up to 1.
     */
    Setup wrongCornerWithRightSums() {
        Board randomGoal = boards.goal(random);
        Board goal = boards.board(cell -> {
            // Set the bottom-right 2x2 cells of the target to the rows 01 and 10. The code below turns each 0 into 1
            // and each 1 into 0, by adding or subtracting 1. With random colours, it might subtract 1 from colour 0 and
            // get the highest colour, which would change the row and column sums.
            if (boards.hasTarget() && cornerError(cell) != 0) {
                return cornerError(cell) > 0 ? 0 : 1;
            }
            return problem.format().hasChoiceOfGoal() ? 1 : randomGoal.state(cell);
        });
        Board almostGoal = boards.board(cell -> Math.floorMod(goal.state(cell) + cornerError(cell), colours));
        boolean hasLimit = problem.answers().mostMoves().isPresent();
        Setup setup = boards.solvedBy(number -> hasLimit ? 0 : random.nextInt(colours), almostGoal);
        return boards.hasTarget() ? setup.withTarget(goal.toString()) : setup;
    }

    /** Returns +1 and -1 in a chessboard pattern for the 2x2 cells at the bottom right, and 0 for all other cells. */
    private int cornerError(int cell) {
        int rowsFromBottom = size.rows() - 1 - cell / size.columns();
        int columnsFromRight = size.columns() - 1 - cell % size.columns();
        if (rowsFromBottom > 1 || columnsFromRight > 1) {
            return 0;
        }
        return rowsFromBottom == columnsFromRight ? 1 : -1;
    }
}
