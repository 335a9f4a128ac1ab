package io.flipbatch.problem.cases;

import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Coset;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.AnswerFormat;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.PressGrids;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One board of a test file with its correct answer. This class answers questions such as "which cells are wrong?" and
 * "is this the last board in the file?". flipbatch asks them to decide whether a buggy program would fail on the board.
 */
public final class AnalysedCase {
    /**
     * The most solver steps to spend on predicting a buggy program's output. For example, to imitate a program that
     * misreads the board, flipbatch solves the misread board. If that takes more steps, flipbatch assumes that the test
     * does not catch the bug.
     */
    private static final long SMALL_EFFORT = 2_000_000;

    /**
     * The most bytes to use for listing all solutions of a board, at one byte for each switch in each solution. A
     * problem that accepts several final colours gets this much for each colour.
     */
    private static final int MOST_SOLUTION_BYTES = 1 << 20;

    private final Problem problem;
    private final AnswerFormat answers;
    private final Case solvedCase;
    /** The previous case in the test file, or null if this case is the first. */
    private final @Nullable Case before;

    private final long cellsSoFar;
    private final boolean areAllLongestSoFar;
    private final boolean isLast;
    private @Nullable MovePositions positions;
    private @Nullable List<Solution> solutions;
    private @Nullable List<Solution> bestSolutions;

    public AnalysedCase(Problem problem, Case solvedCase, @Nullable AnalysedCase before, boolean isLast) {
        this.problem = problem;
        this.answers = problem.answers();
        this.solvedCase = solvedCase;
        this.before = before == null ? null : before.solvedCase;
        this.isLast = isLast;
        cellsSoFar = solvedCase.size().cells() + (before == null ? 0 : before.cellsSoFar);
        areAllLongestSoFar = (before == null || before.areAllLongestSoFar) && isLongest(problem, solvedCase.setup());
    }

    /**
     * Returns whether a case has the largest board that the problem allows. A case with a graph must also have the most
     * edges allowed.
     */
    private static boolean isLongest(Problem problem, Setup setup) {
        MoveBounds moveBounds = problem.format().moveBounds();
        int cells = setup.size().cells();
        return cells == problem.format().bounds().largest().cells()
                && (moveBounds == null || moveBounds.isLongest(requireNonNull(setup.declaredMoves()), cells));
    }

    /** Analyses each case of a test file, and returns the results in the same order. */
    static List<AnalysedCase> of(Problem problem, List<Case> cases) {
        List<AnalysedCase> analysed = new ArrayList<>();
        AnalysedCase previous = null;
        for (Case next : cases) {
            previous = new AnalysedCase(problem, next, previous, analysed.size() == cases.size() - 1);
            analysed.add(previous);
        }
        return analysed;
    }

    public Case solved() {
        return solvedCase;
    }

    public Setup setup() {
        return solvedCase.setup();
    }

    public Size size() {
        return solvedCase.size();
    }

    public int cells() {
        return size().cells();
    }

    public int answer() {
        return solvedCase.answer();
    }

    /** Returns the total number of cells in this case and in all earlier cases of the file. */
    public long cellsSoFar() {
        return cellsSoFar;
    }

    /** Returns whether this case and all earlier cases in the file have the largest size that the problem allows. */
    public boolean areAllLongestSoFar() {
        return areAllLongestSoFar;
    }

    public boolean isLast() {
        return isLast;
    }

    /** Returns whether the previous case in the file satisfies the condition. Returns false for the first case. */
    public boolean follows(Predicate<Case> condition) {
        return before != null && condition.test(before);
    }

    /** Returns the positions on this case's board at which a move can be made. */
    public MovePositions positions() {
        if (positions == null) {
            positions = MovePositions.of(
                    problem.format().boards(size(), setup().declaredMoves()).puzzle(), size());
        }
        return positions;
    }

    /** Returns the colour of a cell of the start board, as an index into the puzzle's symbols. */
    public int colour(int cell) {
        return problem.puzzle().symbols().indexOf(setup().start().charAt(cell));
    }

    /** Returns how many cells of the start board have this colour. */
    public long cellsOfColour(int colour) {
        return IntStream.range(0, cells())
                .filter(cell -> colour(cell) == colour)
                .count();
    }

    /** Returns the board that the player must reach. If several final colours are accepted, the first is used. */
    public String goal() {
        return setup().target().isEmpty() ? instance().goal().toString() : setup().target();
    }

    private Instance instance() {
        return problem.puzzle().read(setup());
    }

    /** Returns how many solutions the case has. Returns 0 if it has none, or if the puzzle cannot count them. */
    public double solutionCount() {
        return instance().solutions().orElse(null) instanceof Coset coset
                ? coset.count().doubleValue()
                : 0;
    }

    /** Returns whether this cell of the start board differs from the same cell of the goal board. */
    public boolean isWrong(int cell) {
        return setup().start().charAt(cell) != goal().charAt(cell);
    }

    /** Returns the indices of the cells in which the start board differs from the goal board. */
    public IntStream wrongCells() {
        String start = setup().start();
        String goal = goal();
        return IntStream.range(0, cells()).filter(cell -> start.charAt(cell) != goal.charAt(cell));
    }

    /**
     * Returns whether this board needs enough moves to be an interesting test. For example, a board with 80 switches
     * must need more than 10 moves. The threshold is lower if the problem allows only a few moves.
     */
    public boolean needsSeveralMoves() {
        int switches = positions().count();
        int fewMoves = Math.max(1, Math.min(switches / 8, answers.limit() / 2));
        return answer() > Math.min(switches - 1, fewMoves);
    }

    /** Returns all solutions of the board, whatever their length. The list is empty if there are too many to list. */
    public List<Solution> solutions() {
        if (solutions == null) {
            solutions = solvedCase.isSolvable() && hasFewSolutions()
                    ? instance().everySolution().map(Solution::new).toList()
                    : List.of();
        }
        return solutions;
    }

    private boolean hasFewSolutions() {
        double goals = Math.max(1, problem.format().goalColours().length);
        return solutionCount() * positions().layout().cells() <= MOST_SOLUTION_BYTES * goals;
    }

    /**
     * Returns the solutions that count as correct output. If the problem asks for the fewest moves, they are the
     * shortest solutions. Otherwise they are all solutions within the problem's move limit.
     */
    public List<Solution> bestSolutions() {
        if (bestSolutions == null) {
            int longest = answers.asksMinimum() ? answer() : answers.limit();
            bestSolutions = solutions().stream()
                    .filter(solution -> solution.length() <= longest)
                    .toList();
        }
        return bestSolutions;
    }

    /**
     * Returns whether every correct solution of this board satisfies {@code test}. If the problem asks for the fewest
     * moves, only the shortest solutions are correct. Returns false if no solution is known.
     */
    public boolean everyBestSolution(Predicate<Solution> test) {
        return !bestSolutions().isEmpty() && bestSolutions().stream().allMatch(test);
    }

    /**
     * Returns the colour that all cells have after a solution has been played. The goal must be a board of one colour.
     */
    public int finalColour(Solution solution) {
        Instance instance = instance();
        Board board = instance.start();
        solution.pressed().forEach(number -> {
            for (int left = solution.timesPressed(number); left > 0; left--) {
                requireNonNull(instance.moveAt(number)).playOn(board);
            }
        });
        // Taking the maximum skips missing cells, whose colour is stored as a negative number.
        return IntStream.range(0, cells()).map(board::state).max().orElseThrow();
    }

    /**
     * Sorts all solutions of the board in the given order, and returns how many come before the first shortest
     * solution. Returns 0 if no solution is known.
     */
    public long solutionsBeforeBest(Comparator<Solution> order) {
        if (bestSolutions().isEmpty()) {
            return 0;
        }
        Solution firstBest = Collections.min(bestSolutions(), order);
        return solutions().stream()
                .filter(other -> order.compare(other, firstBest) < 0)
                .count();
    }

    /**
     * A contestant's brute-force search may try the switches of each row from left to right, or from right to left. The
     * two directions find the solutions in different orders. Returns true if {@code condition} holds for both
     * directions, and false if no solution is known.
     *
     * @param condition receives a comparator that sorts solutions in the order in which the search finds them
     */
    public boolean inBothOrders(Predicate<Comparator<Solution>> condition) {
        return !bestSolutions().isEmpty()
                && condition.test(positions().order(Symmetry.IDENTITY))
                && condition.test(positions().order(Symmetry.LEFT_RIGHT));
    }

    /**
     * Returns whether a program gives a wrong answer on this case if it never checks the final colour of {@code cell}.
     * Such a program may report too few moves, or report a solution for an unsolvable board.
     */
    public boolean needsCheckOf(int cell) {
        for (int steps = 1; steps < problem.format().colours() && answer() != 0; steps++) {
            // A program that never checks this cell accepts moves that make all the other cells right. To find such
            // moves, change this cell's starting colour and solve the changed board.
            Instance other = problem.puzzle().read(BoardGenerator.advanced(problem.puzzle(), setup(), cell, steps));
            int moves = solveQuickly(other).answer().orElse(-1);
            if (moves >= 0 && (answer() < 0 || (answers.asksMinimum() && moves < answer()))) {
                return true;
            }
        }
        return false;
    }

    private Outcome solveQuickly(Instance instance) {
        return answers.withMoveLimit(answers.solve(instance, SMALL_EFFORT));
    }

    /**
     * Returns whether this case catches a program that misunderstands the input or the rules. It solves the board as
     * that program would, and compares the result with the correct output.
     *
     * @param rules the rules that the wrong program plays by
     * @param other the board as the wrong program reads it, for example with lit and dark cells swapped
     */
    public boolean isWrongIfSolvedWith(Puzzle rules, Setup other) {
        Instance otherInstance = rules.read(other);
        Outcome outcome = solveQuickly(otherInstance);
        if (!(outcome instanceof Outcome.Solved solved)) {
            return outcome instanceof Outcome.Unsolvable && solvedCase.isSolvable();
        }
        if (!solvedCase.isSolvable() || (answers.asksMinimum() && solved.minimum() != answer())) {
            return true;
        }
        if (!answers.solutions(otherInstance).equals(solvedCase.solutions())) {
            return true;
        }
        return answers.anySolution() && !PressGrids.reachGoal(instance(), PressGrids.counts(otherInstance, solved));
    }

    /** Returns whether this case catches a program that misreads the input as {@code misread}. */
    public boolean isWrongIfReadAs(Setup misread) {
        return isWrongIfSolvedWith(problem.puzzle(), misread);
    }
}
