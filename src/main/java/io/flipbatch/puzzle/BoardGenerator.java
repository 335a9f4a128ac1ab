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
    /** Creates a generator that makes target boards only if the puzzle requires them. */
    public BoardGenerator(Puzzle puzzle, Size size) {
        this(puzzle, size, puzzle.targetRule() == Puzzle.Target.REQUIRED);
    }

    /**
     * Returns a generator whose rules are chosen at random, for puzzles that normally read their rules from the input.
     * The {@code window} puzzle gets a random number of cells per move. The {@code switches} puzzle gets random lamps
     * for each switch. Other puzzles have fixed rules, so this generator is returned unchanged.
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

    /**
     * Returns a random board for the player to reach. If this generator makes no target boards, the result is a solved
     * board of one colour, such as "all lights off".
     */
    public Board goal(Random random) {
        if (hasTarget) {
            return Board.random(size, puzzle.symbols(), random);
        }
        int[] goals = puzzle.goalColours();
        int colour = goals.length == 1 ? goals[0] : goals[random.nextInt(goals.length)];
        return board(cell -> colour);
    }

    /**
     * Builds a starting board that the given moves solve. It begins with the goal board and undoes each move.
     *
     * @param times takes the number of a move, and returns how often that move is played. It is called once for each
     *     move, in order, so it may return random numbers
     */
    public Setup solvedBy(IntUnaryOperator times, Board goal) {
        Board start = board(goal::state);
        // To undo a move, repeat it until the colours come full circle. With 3 colours, two more presses undo one
        // press.
        puzzle.playEveryMove(start, number -> Math.floorMod(-times.applyAsInt(number), colours()));
        return setup(start, goal);
    }

    /** Makes a starting board that differs from the goal only at the selected cells, which get the next colour. */
    public Setup wrongAt(IntPredicate cells, Board goal) {
        return setup(board(cell -> (goal.state(cell) + (cells.test(cell) ? 1 : 0)) % colours()), goal);
    }

    /**
     * Returns a start and a goal that are chosen uniformly at random. The result may be unsolvable: in 5x5 Lights Out,
     * three quarters of all starts are.
     */
    public Setup any(Random random) {
        return setup(Board.random(size, puzzle.symbols(), random), goal(random));
    }

    /** Returns a case that is chosen uniformly at random from all solvable cases. */
    public Setup solvable(Random random) {
        Board first = goal(random);
        Board reached = puzzle.scrambled(first, random);
        // Random moves led from "first" to "reached". Every move can be undone, so the case is solvable whichever of
        // the two boards is the start.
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
     * Makes a starting board by scrambling the goal with random presses. The board can be solved in {@code count}
     * presses, and perhaps in fewer.
     *
     * <p>No switch is pressed so often that its presses cancel out. With two colours and 25 switches, for example, each
     * switch is pressed at most once, so any {@code count} above 25 acts as 25.
     */
    public Setup withPresses(long count, Random random) {
        // Choose exactly "count" of all the possible presses at random, in one pass (selection sampling). A slot is one
        // possible press: with three colours, each switch has two slots. Each slot is chosen with the probability
        // (presses still needed) / (slots left).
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
     * Searches for a starting board whose shortest solution has exactly {@code minimum} moves. If the search gives up,
     * returns the hardest board that it found.
     *
     * @param patience the search gives up after it has tried this many boards in a row without finding a harder board
     */
    public Setup searchForMinimum(int minimum, int patience, Random random) {
        return new MinimumWalk(this, random).to(minimum, patience);
    }

    /**
     * Returns the number of different cases at this size, solvable or not. A row of four two-colour cells has 16 cases,
     * or 16 × 16 if each case also has a target board.
     */
    public double count() {
        return Math.pow(colours(), (hasTarget ? 2.0 : 1.0) * size.cells());
    }

    /**
     * Returns every starting board, or every pair of start and target, of this size. Use it only for small sizes, where
     * {@link #count} fits in an {@code int}.
     */
    public Stream<Setup> every() {
        return IntStream.range(0, (int) count()).mapToObj(this::numbered);
    }

    /**
     * Returns the case with the given number, from 0 to {@link #count} - 1. Callers use this to list every case.
     *
     * <p>With two colours, the bits of the number are the cells, lowest bit first. So on a row of four cells, 3 gives
     * the starting board {@code 1100}. If cases also have a target board, the next four bits are its cells. With K
     * colours, the digits in base K take the place of bits.
     */
    public Setup numbered(int number) {
        int[] digits = new int[2 * size.cells()];
        for (int place = 0, rest = number; rest > 0; place++, rest /= colours()) {
            digits[place] = rest % colours();
        }
        return setup(board(cell -> digits[cell]), board(cell -> digits[size.cells() + cell]));
    }

    /**
     * Returns a copy of {@code setup} with one cell of the starting board recoloured. Colours go round in a cycle: with
     * three colours and {@code steps} = 2, colour 0 becomes 2, and colour 1 becomes 0. If {@code cell} is a hole (a gap
     * in the grid), the copy is unchanged.
     */
    public static Setup advanced(Puzzle puzzle, Setup setup, int cell, int steps) {
        String symbols = puzzle.symbols();
        char[] cells = setup.start().toCharArray();
        if (cells[cell] != Board.HOLE_SYMBOL) {
            cells[cell] = symbols.charAt((symbols.indexOf(cells[cell]) + steps) % symbols.length());
        }
        return setup.withStart(new String(cells));
    }

    /**
     * Returns, for each switch, the cells that it changes, each once and in rising order. The stream is empty for
     * Othello, whose moves are not presses of switches.
     */
    public Stream<int[]> cellsOfEachSwitch() {
        return puzzle.wiring(size).stream()
                .flatMap(wiring -> IntStream.range(0, wiring.switches()).mapToObj(wiring::lampsOf))
                .filter(Objects::nonNull)
                .map(reach -> IntStream.of(reach).sorted().distinct().toArray());
    }

    /** Returns the numbers of the moves that fit on a board of this size. */
    private IntStream moveNumbers() {
        return IntStream.range(0, puzzle.moveCount(size)).filter(number -> puzzle.moveAt(size, number) != null);
    }

    Setup setup(Board start, Board goal) {
        return new Setup(size, start.toString(), hasTarget ? goal.toString() : "", puzzle.declaredMoves());
    }
}
