package io.flipbatch.puzzle;

import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes cases of one puzzle at one size. A case is a starting board with its goal, held in a {@link Setup}. Generated
 * data sets, generated tests and the search for counterexamples all get their cases here.
 *
 * @param hasTarget whether each case has a target board. If not, the goal is a board of one colour
 */
public record BoardGenerator(Puzzle puzzle, Size size, boolean hasTarget) {
    /** Creates a generator whose cases have a target board only if the puzzle requires a target. */
    public BoardGenerator(Puzzle puzzle, Size size) {
        this(puzzle, size, puzzle.targetRule() == Puzzle.Target.REQUIRED);
    }

    /**
     * Returns a generator with a random window length or list of switches, if the puzzle needs such {@link
     * DeclaredMoves} and has none yet. Otherwise returns this generator.
     */
    public BoardGenerator withRandomMoves(Random random) {
        return puzzle.needsDeclaredMoves()
                ? new BoardGenerator(puzzle.withRandomMoves(size, random), size, hasTarget)
                : this;
    }

    private int colours() {
        return puzzle.symbols().length();
    }

    /**
     * Returns an upper bound on the length of any shortest solution. With K colours, playing one move K times changes
     * nothing, so a shortest solution plays each move at most K - 1 times.
     */
    public int mostMoves() {
        return (colours() - 1) * puzzle.moveCount(size);
    }

    public Board board(IntUnaryOperator colour) {
        return new Board(size, puzzle.symbols(), colour);
    }

    /** Returns a random target board or, if cases have no target, one of the one-colour boards that count as solved. */
    public Board goal(Random random) {
        if (hasTarget) {
            return Board.random(size, puzzle.symbols(), random);
        }
        int[] goals = puzzle.goalColours();
        int colour = goals.length == 1 ? goals[0] : goals[random.nextInt(goals.length)];
        return board(cell -> colour);
    }

    /**
     * Returns the case that is solved by playing move {@code i} exactly {@code times.applyAsInt(i)} times. The function
     * is called once for each move, in order, so it may return random numbers.
     */
    public Setup solvedBy(IntUnaryOperator times, Board goal) {
        Board start = board(goal::state);
        for (int number = 0; number < puzzle.moveCount(size); number++) {
            Move move = puzzle.moveAt(size, number);
            if (move != null) {
                for (int left = times.applyAsInt(number); left > 0; left--) {
                    move.undoOn(start);
                }
            }
        }
        return setup(start, goal);
    }

    /** Returns the case whose start equals the goal, except that the selected cells have the next colour. */
    public Setup wrongAt(IntPredicate cells, Board goal) {
        return setup(board(cell -> (goal.state(cell) + (cells.test(cell) ? 1 : 0)) % colours()), goal);
    }

    /** Returns a uniformly random case, which may have no solution. At many sizes, most random cases have none. */
    public Setup any(Random random) {
        return setup(Board.random(size, puzzle.symbols(), random), goal(random));
    }

    /** Returns a case that is chosen uniformly at random from all solvable cases. */
    public Setup solvable(Random random) {
        Board first = goal(random);
        Board reached = puzzle.scrambled(first, random);
        // Every move can be undone, so moves lead from either of the two boards to the other.
        return hasTarget ? setup(first, reached) : setup(reached, first);
    }

    /**
     * Returns a copy of a solvable case, with one cell changed so that the copy has no solution. The caller must first
     * check that unsolvable cases exist at this size.
     */
    public Setup madeUnsolvable(Setup solvable, Random random) {
        Board start = Board.of(size, puzzle.symbols(), solvable.start());
        puzzle.makeUnsolvable(start, random);
        return solvable.withStart(start.toString());
    }

    /**
     * Returns a case that is solved by {@code count} randomly chosen presses, although a shorter solution may exist. If
     * the board does not allow so many presses, every move is pressed as often as it can be without cancelling out.
     */
    public Setup withPresses(long count, Random random) {
        // This is selection sampling. Each move has one slot for each time that it can be pressed, and a slot is
        // chosen with the probability (presses left) / (slots left).
        int slotsPerMove = colours() - 1;
        long[] pressesLeft = {count};
        long[] slotsLeft = {slotsPerMove * moveNumbers().count()};
        IntUnaryOperator presses = number -> {
            int chosen = 0;
            for (int slot = 0; slot < slotsPerMove; slot++) {
                chosen += random.nextLong(slotsLeft[0]--) < pressesLeft[0] - chosen ? 1 : 0;
            }
            pressesLeft[0] -= chosen;
            return chosen;
        };
        return solvedBy(presses, goal(random));
    }

    /**
     * Returns a case that is almost solved. If {@code byMove} is true, the case is one move away from its goal.
     * Otherwise only its first cell differs from the goal, and it may have no solution.
     */
    public Setup oneStepFromGoal(boolean byMove) {
        Board goal = goal(new Random(0));
        int first = moveNumbers().findFirst().orElse(-1);
        return byMove ? solvedBy(number -> number == first ? 1 : 0, goal) : wrongAt(cell -> cell == 0, goal);
    }

    /** Returns a random case in which at least one cell differs from the goal, and about two cells do on average. */
    public Setup sparse(Random random) {
        int chosenCell = random.nextInt(size.cells());
        return wrongAt(cell -> cell == chosenCell || random.nextInt(size.cells()) == 0, goal(random));
    }

    /**
     * Searches for a case whose shortest solution has exactly {@code minimum} moves. If the search gives up, returns
     * the case with the longest shortest solution that it found.
     *
     * @param patience how many cases in a row the search may solve without progress before it gives up
     */
    public Setup searchForMinimum(int minimum, int patience, Random random) {
        return new MinimumWalk(this, random).to(minimum, patience);
    }

    /** Returns the number of different cases at this size, whether they are solvable or not. */
    public double count() {
        return Math.pow(colours(), (hasTarget ? 2.0 : 1.0) * size.cells());
    }

    /** Returns every case of this size. The size must be so small that {@link #count} fits in an {@code int}. */
    public Stream<Setup> every() {
        return IntStream.range(0, (int) count()).mapToObj(this::numbered);
    }

    /**
     * Returns the case with the given number, from 0 to {@link #count} - 1. With K colours, the digits of the number in
     * base K are the colours of the cells. The lowest digits give the start, and the remaining digits give the target.
     */
    public Setup numbered(int number) {
        int[] digits = new int[2 * size.cells()];
        for (int place = 0, rest = number; rest > 0; place++, rest /= colours()) {
            digits[place] = rest % colours();
        }
        return setup(board(cell -> digits[cell]), board(cell -> digits[size.cells() + cell]));
    }

    /** Returns a copy of a case in which one cell of the start is {@code steps} colours further on. A hole is kept. */
    public static Setup advanced(Puzzle puzzle, Setup setup, int cell, int steps) {
        String symbols = puzzle.symbols();
        char[] cells = setup.start().toCharArray();
        if (cells[cell] != Board.HOLE_SYMBOL) {
            cells[cell] = symbols.charAt((symbols.indexOf(cells[cell]) + steps) % symbols.length());
        }
        return setup.withStart(new String(cells));
    }

    /**
     * Returns, for each switch, the cells that it changes, in rising order. The stream is empty for Othello, whose
     * moves are not presses of switches.
     */
    public Stream<int[]> cellsOfEachSwitch() {
        return puzzle.wiring(size).stream()
                .flatMap(wiring -> IntStream.range(0, wiring.switches()).mapToObj(wiring::lampsOf))
                .filter(Objects::nonNull)
                .map(reach -> IntStream.of(reach).sorted().toArray());
    }

    /** Returns the numbers of the moves that fit on a board of this size. */
    private IntStream moveNumbers() {
        return IntStream.range(0, puzzle.moveCount(size)).filter(number -> puzzle.moveAt(size, number) != null);
    }

    Setup setup(Board start, Board goal) {
        return new Setup(size, start.toString(), hasTarget ? goal.toString() : "", puzzle.declaredMoves());
    }
}
