package io.flipbatch.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Searches for a case whose shortest solution has a given length, for {@link BoardGenerator#searchForMinimum}. This
 * class calls that length the depth of a case.
 *
 * <p>The search is a random walk that starts at a solved board and undoes moves. Undoing a move adds at most 1 to the
 * depth, and can even lower it, so the search solves the case after every step. A step that lowers the depth is
 * discarded. When the walk stops making progress, it replaces some moves with other moves, and finally restarts.
 */
record MinimumWalk(BoardGenerator boards, Random random) {
    /** A walk restarts after this many steps without progress, plus one more step for each cell of the board. */
    private static final int BASE_STALL_LIMIT = 40;

    /**
     * A case that the walk has visited, with a shortest solution. If the solver could not prove a minimum, the solution
     * is empty, so the case has depth 0 and the walk never moves to it.
     */
    private record Position(Setup setup, Instance instance, List<Move> solution) {
        int depth() {
            return solution.size();
        }
    }

    /** Returns a case of depth {@code minimum}, or the deepest case found if {@code patience} steps in a row fail. */
    Setup to(int minimum, int patience) {
        int stallLimit = Math.min(patience / 4, BASE_STALL_LIMIT + boards.size().cells());
        int restarts = 0;
        Position current = goal(restarts);
        Position best = current;
        int stalled = 0;
        for (int stepsSinceBest = 0; best.depth() < minimum && stepsSinceBest <= patience; stepsSinceBest++) {
            Position next = step(current, minimum - current.depth(), stalled);
            boolean isAccepted = next.depth() >= current.depth() && next.depth() <= minimum;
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
     * Returns a random case that is already solved, as the start of a walk. In Othello, the greatest depth needs a
     * target of one colour. So each restart halves the share of cells that keep their random colour, and gives the
     * other cells one common colour. After 24 restarts, the share begins again at 1.
     */
    private Position goal(int restarts) {
        Board drawn = boards.goal(random);
        double randomShare = Math.scalb(1.0, -(restarts % 24));
        Board goal = boards.board(cell -> drawn.state(random.nextDouble() < randomShare ? cell : 0));
        return solved(boards.setup(goal, goal));
    }

    /**
     * Returns a case near {@code from}. The first try undoes as many moves as are still missing, and each failed try
     * halves that number. Once the number is 0, a step replaces up to two moves of the solution with other moves, and
     * may add one more.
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
     * Returns the moves that could still be added to a solution, each as often as it could be added. With K colours, a
     * move can be used K - 1 times in all, because K uses cancel out.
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
