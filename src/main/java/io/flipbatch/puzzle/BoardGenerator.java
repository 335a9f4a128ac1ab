package io.flipbatch.puzzle;

import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the cases of a puzzle at one size, by its plain rules: for data sets, for tests and for counterexamples. */
public record BoardGenerator(Puzzle puzzle, Size size, boolean hasTarget) {
    /** For cases that have a target only if the puzzle requires one. */
    public BoardGenerator(Puzzle puzzle, Size size) {
        this(puzzle, size, puzzle.targetRule() == Puzzle.Target.REQUIRED);
    }

    /** These boards with wires drawn at random, if the puzzle needs some and has none. */
    public BoardGenerator wired(Random random) {
        return puzzle.lacksWires() ? new BoardGenerator(puzzle.wiredAtRandom(size, random), size, hasTarget) : this;
    }

    private int colours() {
        return puzzle.symbols().length();
    }

    /** No case needs more moves: a shortest solution has none as often as there are colours, as they would cancel. */
    public int mostMoves() {
        return (colours() - 1) * puzzle.moveCount(size);
    }

    public Board board(IntUnaryOperator colour) {
        return new Board(size, puzzle.symbols(), colour);
    }

    /** A random target, or a board of any colour that is a goal. */
    public Board goal(Random random) {
        if (hasTarget) {
            return Board.random(size, puzzle.symbols(), random);
        }
        int[] goals = puzzle.goalColours();
        int colour = goals.length == 1 ? goals[0] : goals[random.nextInt(goals.length)];
        return board(cell -> colour);
    }

    /** The case that is solved by playing the move of each number so many times. {@code times} may be random. */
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

    /** The case in which just these cells are one colour on from the goal. */
    public Setup wrongAt(IntPredicate cells, Board goal) {
        return setup(board(cell -> (goal.state(cell) + (cells.test(cell) ? 1 : 0)) % colours()), goal);
    }

    /** A uniformly random case. At many sizes few of them are solvable. */
    public Setup any(Random random) {
        return setup(Board.random(size, puzzle.symbols(), random), goal(random));
    }

    /** A uniformly random one of the solvable cases. */
    public Setup solvable(Random random) {
        Board first = goal(random);
        Board reached = puzzle.scrambled(first, random);
        // Moves can be taken back, so either board can be the start.
        return hasTarget ? setup(first, reached) : setup(reached, first);
    }

    /** A solvable case with one cell changed so that it has no solution. The size must have such cases. */
    public Setup spoilt(Setup solvable, Random random) {
        Board start = Board.of(size, puzzle.symbols(), solvable.start());
        puzzle.spoil(start, random);
        return solvable.withStart(start.toString());
    }

    /** So many presses at random places, or as many as there is room for. */
    public Setup withPresses(long count, Random random) {
        int most = colours() - 1;
        long[] left = {count, most * moveNumbers().count()};
        IntUnaryOperator presses = number -> {
            int here = 0;
            for (int slot = 0; slot < most; slot++) {
                here += random.nextLong(left[1]--) < left[0] - here ? 1 : 0;
            }
            left[0] -= here;
            return here;
        };
        return solvedBy(presses, goal(random));
    }

    /** The case that is one move from its goal, or else one cell. If this one is solved, so are all of its kind. */
    public Setup oneStepFromGoal(boolean byMove) {
        Board goal = goal(new Random(0));
        int first = moveNumbers().findFirst().orElse(-1);
        return byMove ? solvedBy(number -> number == first ? 1 : 0, goal) : wrongAt(cell -> cell == 0, goal);
    }

    /** A case with about two cells wrong. */
    public Setup sparse(Random random) {
        int surely = random.nextInt(size.cells());
        return wrongAt(cell -> cell == surely || random.nextInt(size.cells()) == 0, goal(random));
    }

    /**
     * Searches for a case that needs so many moves. Failing that, gives the deepest one that it came to.
     *
     * @param patience how many cases it may solve in a row without getting deeper than before
     */
    public Setup climb(int minimum, int patience, Random random) {
        return new MinimumWalk(this, random).to(minimum, patience);
    }

    /** How many different cases there are. */
    public double count() {
        return Math.pow(colours(), (hasTarget ? 2.0 : 1.0) * size.cells());
    }

    /** Every case of a size that has few. */
    public Stream<Setup> every() {
        return IntStream.range(0, (int) count()).mapToObj(this::numbered);
    }

    /** The case whose cells are the digits of a number below {@link #count}: the start's from the lowest on. */
    public Setup numbered(int number) {
        int[] digits = new int[2 * size.cells()];
        for (int place = 0, rest = number; rest > 0; place++, rest /= colours()) {
            digits[place] = rest % colours();
        }
        return setup(board(cell -> digits[cell]), board(cell -> digits[size.cells() + cell]));
    }

    /** The case with one cell of its start so many colours further on. A hole stays a hole. */
    public static Setup advanced(Puzzle puzzle, Setup setup, int cell, int steps) {
        String symbols = puzzle.symbols();
        char[] cells = setup.start().toCharArray();
        if (cells[cell] != Board.HOLE_SYMBOL) {
            cells[cell] = symbols.charAt((symbols.indexOf(cells[cell]) + steps) % symbols.length());
        }
        return setup.withStart(new String(cells));
    }

    /** Returns the cells that each switch changes, in rising order. There are none if the puzzle has no switches. */
    public Stream<int[]> reaches() {
        return puzzle.wiring(size).stream()
                .flatMap(wiring -> IntStream.range(0, wiring.switches()).mapToObj(wiring::reach))
                .filter(Objects::nonNull)
                .map(reach -> IntStream.of(reach).sorted().toArray());
    }

    /** The numbers of the moves that fit on a board of this size. */
    IntStream moveNumbers() {
        return IntStream.range(0, puzzle.moveCount(size)).filter(number -> puzzle.moveAt(size, number) != null);
    }

    Setup setup(Board start, Board goal) {
        return new Setup(size, start.toString(), hasTarget ? goal.toString() : "", puzzle.wires());
    }
}
