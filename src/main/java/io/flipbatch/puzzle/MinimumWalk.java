package io.flipbatch.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Searches for a case with a given minimum, by walking away from a goal. Taking a move back adds at most one to the
 * minimum, and often less, so the case is solved after each step and only the solver's answer counts. A step that
 * loses depth is dropped; a walk that is stuck steps sideways, and in the end starts afresh.
 */
record MinimumWalk(BoardGenerator boards, Random random) {
    private static final int SHORTEST_STALL = 40;

    /** A case on the way, with a shortest solution. That is empty where none is proven, so no walk goes there. */
    private record Position(Setup setup, Instance instance, List<Move> solution) {
        int depth() {
            return solution.size();
        }
    }

    /** As {@link BoardGenerator#climb}. */
    Setup to(int minimum, int patience) {
        int longestStall = Math.min(patience / 4, SHORTEST_STALL + boards.size().cells());
        int walks = 0;
        Position here = goal(walks);
        Position best = here;
        int stalled = 0;
        for (int idle = 0; best.depth() < minimum && idle <= patience; idle++) {
            Position next = step(here, minimum - here.depth(), stalled);
            boolean taken = next.depth() >= here.depth() && next.depth() <= minimum;
            stalled = taken && next.depth() > here.depth() ? 0 : stalled + 1;
            here = taken ? next : here;
            if (here.depth() > best.depth()) {
                best = here;
                idle = 0;
            } else if (stalled > longestStall) {
                here = goal(++walks);
                stalled = 0;
            }
        }
        return best.setup;
    }

    /**
     * A random case that is solved already. How deep a case can be may depend on its target, so later walks lean
     * towards targets of one colour.
     */
    private Position goal(int walks) {
        Board drawn = boards.goal(random);
        double mixed = Math.scalb(1.0, -(walks % 24));
        Board goal = boards.board(cell -> drawn.state(random.nextDouble() < mixed ? cell : 0));
        return solved(boards.setup(goal, goal));
    }

    /** Takes back as many moves as are lacking, and half as many after each stall; or swaps a few for others. */
    private Position step(Position from, int lacking, int stalled) {
        int stride = lacking >> Math.min(stalled, Integer.SIZE - 1);
        int sideways = stride > 0 || from.depth() == 0 ? 0 : random.nextInt(3);
        Board board = from.instance.start();
        for (int i = 0; i < sideways; i++) {
            from.solution.get(random.nextInt(from.depth())).playOn(board);
        }
        List<Move> unused = unusedMoves(from.solution);
        int back = Math.min(unused.size(), sideways + (stride > 0 ? stride : random.nextInt(2)));
        for (int i = 0; i < back; i++) {
            Collections.swap(unused, i, i + random.nextInt(unused.size() - i));
            unused.get(i).undoOn(board);
        }
        Position next = solved(from.setup.withStart(board.toString()));
        return next.depth() > 0 ? next : from;
    }

    /** Each move, as often as it could be added to the solution before its uses cancel out. */
    private List<Move> unusedMoves(List<Move> solution) {
        Puzzle puzzle = boards.puzzle();
        int[] uses = new int[puzzle.moveCount(boards.size())];
        solution.forEach(move -> move.numbers(boards.size()).forEach(number -> uses[number]++));
        List<Move> unused = new ArrayList<>();
        for (int number = 0; number < uses.length; number++) {
            Move move = puzzle.moveAt(boards.size(), number);
            for (int use = uses[number] + 1;
                    move != null && use < puzzle.symbols().length();
                    use++) {
                unused.add(move);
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
