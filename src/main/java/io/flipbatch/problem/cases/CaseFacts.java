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
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about one case (one board and its correct answer) in a test file, such as "which cells are wrong?"
 * or "is it the last case?". flipbatch uses the answers to decide whether the case would expose a buggy program.
 * Expensive facts, such as the list of all solutions, are computed only when they are first needed.
 */
public final class CaseFacts {
    /**
     * The most search effort to spend on computing the answer that a buggy program would give for a case. If that is
     * not enough, flipbatch assumes that the case does not expose the bug.
     */
    private static final long SMALL_EFFORT = 2_000_000;

    /**
     * Limits the memory for listing all solutions of a case. They are listed only if the number of solutions times the
     * number of switches is at most this value. If the puzzle accepts several final colours, the limit is multiplied by
     * their number.
     */
    private static final int MOST_PRESSES_LISTED = 1 << 20;

    private final Problem problem;
    private final Case solvedCase;
    /** The previous case in the test file, or null if this case is the first. */
    private final @Nullable Case before;

    private final long cellsSoFar;
    private final int longestSoFar;
    private final boolean isLast;
    private @Nullable MovePositions positions;
    private @Nullable List<Solution> solutions;
    private @Nullable List<Solution> bestSolutions;

    public CaseFacts(Problem problem, Case solvedCase, @Nullable CaseFacts before, boolean isLast) {
        this.problem = problem;
        this.solvedCase = solvedCase;
        this.before = before == null ? null : before.solvedCase;
        this.isLast = isLast;
        cellsSoFar = solvedCase.size().cells() + (before == null ? 0 : before.cellsSoFar);
        int longestBefore = before == null ? 0 : before.longestSoFar;
        boolean allBeforeAreLongest = longestBefore == solvedCase.number() - 1;
        boolean extendsRun = allBeforeAreLongest && isLongest(problem, solvedCase.setup());
        longestSoFar = extendsRun ? longestBefore + 1 : longestBefore;
    }

    /**
     * Returns whether this case is as large as the problem allows. Its board must have the largest size. If the case
     * also defines the moves, for example as a graph, that definition must have its greatest length too.
     */
    private static boolean isLongest(Problem problem, Setup setup) {
        MoveBounds moveBounds = problem.format().moveBounds();
        int cells = setup.size().cells();
        return cells == problem.format().bounds().largest().cells()
                && (moveBounds == null || moveBounds.isLongest(requireNonNull(setup.declaredMoves()), cells));
    }

    /** Returns the facts of each case of a test, in the order of the cases. */
    static List<CaseFacts> of(Problem problem, List<Case> cases) {
        List<CaseFacts> facts = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            facts.add(new CaseFacts(problem, cases.get(i), i == 0 ? null : facts.get(i - 1), i == cases.size() - 1));
        }
        return facts;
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

    /**
     * Returns how many cases at the start of the file are as large as the problem allows. Counting stops at the first
     * smaller case, or after this case.
     */
    public int longestSoFar() {
        return longestSoFar;
    }

    public boolean isLast() {
        return isLast;
    }

    /** Returns whether the file has a case directly before this case, and that earlier case passes the test. */
    public boolean follows(Predicate<Case> test) {
        return before != null && test.test(before);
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

    /**
     * Returns the board that the player must reach. If the case gives no target board, every cell must get the puzzle's
     * goal colour, such as "off". If the puzzle accepts several goal colours, the first is used.
     */
    public String goal() {
        if (!setup().target().isEmpty()) {
            return setup().target();
        }
        int colour = problem.format().goalColours()[0];
        String symbol = problem.puzzle().symbols().substring(colour, colour + 1);
        return problem.format().hole().isEmpty()
                ? symbol.repeat(cells())
                : instance().goal().toString();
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
        String goal = goal();
        return IntStream.range(0, cells()).filter(cell -> setup().start().charAt(cell) != goal.charAt(cell));
    }

    /**
     * Returns whether this case needs enough moves to be an interesting test. Normally that means more than one move,
     * and more than one move for every eight switches. For example, a board with 64 switches must need at least 9
     * moves. Fewer moves are enough if the board has only one switch, or if the problem has a low move limit.
     */
    public boolean needsSeveralMoves() {
        int switches = positions().count();
        int fewMoves = Math.max(1, Math.min(switches / 8, problem.answers().limit() / 2));
        return answer() > Math.min(switches - 1, fewMoves);
    }

    /**
     * Returns all solutions of the case, whatever their length. The list is empty if the case has no answer, or if its
     * solutions cannot be counted or are too many to list.
     */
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
        return solutionCount() * positions().layout().cells() <= MOST_PRESSES_LISTED * goals;
    }

    /**
     * Returns the solutions that count as correct output. If the problem asks for the fewest moves, they are the
     * shortest solutions. Otherwise they are all solutions within the problem's move limit.
     */
    public List<Solution> bestSolutions() {
        if (bestSolutions == null) {
            int longest = problem.answers().asksMinimum()
                    ? answer()
                    : problem.answers().limit();
            bestSolutions = solutions().stream()
                    .filter(solution -> solution.length() <= longest)
                    .toList();
        }
        return bestSolutions;
    }

    /**
     * Returns whether {@code test} is true for every solution that counts as correct output, which normally means every
     * shortest solution. Returns false if no solution is known.
     */
    public boolean everyBestSolution(Predicate<Solution> test) {
        return !bestSolutions().isEmpty() && bestSolutions().stream().allMatch(test);
    }

    /**
     * Returns whether every shortest (or otherwise accepted) solution leaves the board in a colour that satisfies
     * {@code test}. It is for puzzles whose goal is to give all cells the same colour, whichever colour that is.
     * Returns false if no solution is known.
     */
    public boolean everyBestColour(IntPredicate test) {
        return everyBestSolution(solution -> {
            Instance instance = instance();
            Board board = instance.start();
            solution.pressed().forEach(number -> {
                for (int left = solution.timesPressed(number); left > 0; left--) {
                    requireNonNull(instance.moveAt(number)).playOn(board);
                }
            });
            // All cells now have the same colour. Taking the maximum skips holes, whose state is negative.
            return test.test(IntStream.range(0, cells()).map(board::state).max().orElseThrow());
        });
    }

    /**
     * Returns how many solutions come before the first correct one, when all ways to solve the board are sorted in the
     * given order. "Correct" normally means shortest. Returns 0 if the solutions are not known.
     */
    public long solutionsBeforeBest(Comparator<Solution> order) {
        return bestSolutions().stream()
                .min(order)
                .map(first -> solutions().stream()
                        .filter(other -> order.compare(other, first) < 0)
                        .count())
                .orElse(0L);
    }

    /**
     * Returns whether {@code test} is true for both orders in which programs commonly find the solutions of a board. A
     * program counts through the presses of the top row as a binary number, and reads that number either from the left
     * or from the right. Returns false if no solution is known.
     */
    public boolean inBothOrders(Predicate<Comparator<Solution>> test) {
        return !bestSolutions().isEmpty()
                && test.test(positions().order(Symmetry.IDENTITY))
                && test.test(positions().order(Symmetry.LEFT_RIGHT));
    }

    /**
     * Returns whether a program gives a wrong answer on this case if it never checks the final colour of {@code cell}.
     * Such a program may report too few moves, or report a solution for an unsolvable board.
     */
    public boolean needsCheckOf(int cell) {
        boolean asksMinimum = problem.answers().asksMinimum();
        return answer() != 0
                && IntStream.range(1, problem.format().colours())
                        .mapToObj(steps -> BoardGenerator.advanced(problem.puzzle(), setup(), cell, steps))
                        .map(other -> problem.answers().solve(problem.puzzle().read(other), SMALL_EFFORT))
                        .flatMapToInt(outcome -> problem.answers().withMoveLimit(outcome).answer().stream())
                        .anyMatch(other -> other >= 0 && (answer() < 0 || (asksMinimum && other < answer())));
    }

    /**
     * Returns whether this case catches a program that misunderstands the input or the rules. The misunderstanding is
     * simulated by solving a different puzzle, and comparing the result with the correct output. Returns false if the
     * different puzzle is too hard to solve quickly.
     *
     * @param rules the rules that the wrong program plays by
     * @param other the case as the wrong program reads it, for example with lit and dark cells swapped
     */
    public boolean isWrongIfSolvedWith(Puzzle rules, Setup other) {
        AnswerFormat answers = problem.answers();
        Instance otherInstance = rules.read(other);
        Outcome outcome = answers.withMoveLimit(answers.solve(otherInstance, SMALL_EFFORT));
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

    /**
     * Returns whether this case catches a program that misreads the moves defined in the input. {@code other} holds the
     * misread moves, such as a graph with its links reversed.
     */
    public boolean isWrongIfSolvedWith(DeclaredMoves other) {
        return isWrongIfSolvedWith(problem.puzzle(), setup().withDeclaredMoves(other));
    }
}
