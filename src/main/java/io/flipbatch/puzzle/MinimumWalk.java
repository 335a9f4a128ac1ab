package io.flipbatch.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Searches for a starting board whose shortest solution has a given number of moves. This class calls that number the
 * depth of the board.
 *
 * <p>The search is a random walk that starts at a solved board and undoes moves. Undoing ten moves does not always give
 * a depth of ten, because a shorter solution may exist. So the search solves the board after every step, and discards
 * any step that lowers the depth. When the walk stops making progress, it replaces some moves with other moves, and
 * finally restarts.
 */
record MinimumWalk(BoardGenerator boards, Random random) {
    /** The search restarts if it finds no harder board within this many steps, plus one step for each cell. */
    private static final int BASE_STALL_LIMIT = 40;

    /**
     * A board that the search has visited, together with its shortest solution.
     *
     * @param solution the moves, or an empty list if the solver gave up. The search looks for long solutions, so it
     *     discards a board with an empty list
     */
    private record Position(Setup setup, Instance instance, List<Move> solution) {
        int depth() {
            return solution.size();
        }
    }

    /**
     * Searches for a board whose shortest solution has exactly {@code wantedMoves} moves. If the search gives up,
     * returns the board that came closest.
     *
     * @param patience the search gives up after trying this many boards in a row without coming closer
     */
    Setup to(int wantedMoves, int patience) {
        int stallLimit = Math.min(patience / 4, BASE_STALL_LIMIT + boards.size().cells());
        int restarts = 0;
        Position current = goal(restarts);
        Position best = current;
        int stalled = 0;
        for (int stepsSinceBest = 0; best.depth() < wantedMoves && stepsSinceBest <= patience; stepsSinceBest++) {
            Position next = step(current, wantedMoves - current.depth(), stalled);
            boolean isAccepted = next.depth() >= current.depth() && next.depth() <= wantedMoves;
            stalled = isAccepted && next.depth() > current.depth() ? 0 : stalled + 1;
            current = isAccepted ? next : current;
            if (current.depth() > best.depth()) {
                best = current;
                stepsSinceBest = 0;
            } else if (stalled > stallLimit) {
                current = goal(++restarts);
                stalled = 0;
            }
        }
        return best.setup;
    }

    /**
     * Returns a random goal board, which the search then scrambles to make a hard starting board.
     *
     * <p>The first goal is fully random. Each time the search gets stuck and restarts, only half as many cells are
     * random, and the other cells all share one colour. So later goals are nearly all one colour, which gives the
     * hardest Othello boards. Every 24th restart uses a fully random goal again.
     */
    private Position goal(int restarts) {
        Board drawn = boards.goal(random);
        double randomShare = Math.scalb(1.0, -(restarts % 24));
        Board goal = boards.board(cell -> drawn.state(random.nextDouble() < randomShare ? cell : 0));
        return solved(boards.setup(goal, goal));
    }

    /**
     * Scrambles the board further by playing random moves backwards, in the hope that its solution gets longer. Returns
     * {@code from} if the new board is already solved or the solver gave up on it.
     *
     * <p>Each failure halves the number of moves. If the solution is 8 moves too short, the first call plays 8 moves
     * backwards, and the next calls play 4, 2 and 1. After that, a call first plays up to two moves of the current
     * solution forwards. It then plays the same number of other moves backwards, or one more than that.
     *
     * @param missingMoves the wanted length of the solution, minus its current length
     * @param stalled how many calls in a row have failed to make the solution longer
     */
    private Position step(Position from, int missingMoves, int stalled) {
        int stride = missingMoves >> Math.min(stalled, Integer.SIZE - 1);
        int replacedMoves = stride > 0 || from.depth() == 0 ? 0 : random.nextInt(3);
        Board board = from.instance.start();
        for (int i = 0; i < replacedMoves; i++) {
            from.solution.get(random.nextInt(from.depth())).playOn(board);
        }
        List<Move> unused = unusedMoves(from.solution);
        int undoneMoves = Math.min(unused.size(), replacedMoves + (stride > 0 ? stride : random.nextInt(2)));
        for (int i = 0; i < undoneMoves; i++) {
            Collections.swap(unused, i, i + random.nextInt(unused.size() - i));
            unused.get(i).undoOn(board);
        }
        Position next = solved(from.setup.withStart(board.toString()));
        return next.depth() > 0 ? next : from;
    }

    /**
     * Returns the moves that would make a solution longer, once for each time that the move can be added.
     *
     * <p>For example, with 3 colours a switch is worth pressing at most twice, because a third press undoes the other
     * two. So a switch that the solution never presses is listed twice, and one that it presses once is listed once.
     */
    private List<Move> unusedMoves(List<Move> solution) {
        Puzzle puzzle = boards.puzzle();
        int[] uses = new int[puzzle.moveCount(boards.size())];
        solution.forEach(move -> move.numbers(boards.size()).forEach(number -> uses[number]++));
        List<Move> unused = new ArrayList<>();
        for (int number = 0; number < uses.length; number++) {
            Move move = puzzle.moveAt(boards.size(), number);
            if (move != null) {
                int usesLeft = puzzle.symbols().length() - 1 - uses[number];
                unused.addAll(Collections.nCopies(Math.max(0, usesLeft), move));
            }
        }
        return unused;
    }

    private Position solved(Setup setup) {
        Instance instance = boards.puzzle().read(setup);
        List<Move> solution = instance.solve(Instance.DEFAULT_EFFORT) instanceof Outcome.Solved solved
                ? solved.moves().stream().toList()
                : List.of();
        return new Position(setup, instance, solution);
    }
}
