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

/** One case in its place in a test, with what requirements ask about it. Each fact is worked out when needed. */
public final class CaseFacts {
    /** Enough for the changed cases that mistakes solve. One that needs more catches nothing. */
    private static final long SMALL_EFFORT = 2_000_000;

    private static final int MOST_PRESSES_LISTED = 1 << 20;

    private final Problem problem;
    private final Case solvedCase;
    private final @Nullable Case before;
    private final long cellsSoFar;
    private final int longestSoFar;
    private final boolean isLast;
    private @Nullable MovePositions places;
    private @Nullable List<Solution> solutions;
    private @Nullable List<Solution> best;

    public CaseFacts(Problem problem, Case solvedCase, @Nullable CaseFacts before, boolean isLast) {
        this.problem = problem;
        this.solvedCase = solvedCase;
        this.before = before == null ? null : before.solvedCase;
        this.isLast = isLast;
        cellsSoFar = solvedCase.size().cells() + (before == null ? 0 : before.cellsSoFar);
        int longestBefore = before == null ? 0 : before.longestSoFar;
        longestSoFar = longestBefore
                + (longestBefore == solvedCase.number() - 1 && isLongest(problem, solvedCase.setup()) ? 1 : 0);
    }

    /** Returns whether a case has the largest size, with the wires that take the most bytes to write. */
    private static boolean isLongest(Problem problem, Setup setup) {
        MoveBounds rule = problem.format().wires();
        int cells = setup.size().cells();
        return cells == problem.format().bounds().largest().cells()
                && (rule == null || rule.isLongest(requireNonNull(setup.wires()), cells));
    }

    /** The cases of a test that is in memory, each in its place. */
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

    /** The cells of this case and of all before it. */
    public long cellsSoFar() {
        return cellsSoFar;
    }

    /** Returns how many cases in a row, from the start of the test up to this case, are as long as a case can be. */
    public int longestSoFar() {
        return longestSoFar;
    }

    public boolean isLast() {
        return isLast;
    }

    /** Whether there is a case before this one, and it is like this. */
    public boolean follows(Predicate<Case> test) {
        return before != null && test.test(before);
    }

    public MovePositions places() {
        if (places == null) {
            places = MovePositions.of(
                    problem.format().boards(size(), setup().wires()).puzzle(), size());
        }
        return places;
    }

    /** The colour of a cell at the start. */
    public int colour(int cell) {
        return problem.puzzle().symbols().indexOf(setup().start().charAt(cell));
    }

    /** How many cells have this colour at the start. */
    public long count(int colour) {
        return IntStream.range(0, cells())
                .filter(cell -> colour(cell) == colour)
                .count();
    }

    /** The target, or the puzzle's first goal. */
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

    /** How many solutions there are, or 0 if they cannot be counted. */
    public double solutionCount() {
        return instance().solutions().orElse(null) instanceof Coset coset
                ? coset.count().doubleValue()
                : 0;
    }

    public boolean isWrong(int cell) {
        return setup().start().charAt(cell) != goal().charAt(cell);
    }

    /** The cells that differ from {@link #goal}. */
    public IntStream wrong() {
        String goal = goal();
        return IntStream.range(0, cells()).filter(cell -> setup().start().charAt(cell) != goal.charAt(cell));
    }

    /** Whether it takes a fair number of moves, as far as the board has room for them and the problem allows. */
    public boolean isBusy() {
        int room = places().count();
        return answer()
                > Math.min(
                        room - 1,
                        Math.max(1, Math.min(room / 8, problem.answers().limit() / 2)));
    }

    /** None unless the case has an answer, and its solutions can be counted and are few enough to list. */
    public List<Solution> solutions() {
        if (solutions == null) {
            solutions = solvedCase.isSolvable()
                            && solutionCount() * places().layout().cells()
                                    <= MOST_PRESSES_LISTED
                                            * Math.max(1.0, problem.format().goalColours().length)
                    ? instance().everySolution().map(Solution::new).toList()
                    : List.of();
        }
        return solutions;
    }

    /** Those of {@link #solutions} that give the answer: the shortest, if the minimum is asked for. */
    public List<Solution> best() {
        if (best == null) {
            int longest = problem.answers().asksMinimum()
                    ? answer()
                    : problem.answers().limit();
            best = solutions().stream()
                    .filter(solution -> solution.length() <= longest)
                    .toList();
        }
        return best;
    }

    /** Whether the shortest solutions are known, and all are like this. */
    public boolean everyBest(Predicate<Solution> test) {
        return !best().isEmpty() && best().stream().allMatch(test);
    }

    /** Whether the goal colours that give the minimum are known, and all are like this. */
    public boolean everyBestColour(IntPredicate test) {
        return everyBest(solution -> {
            Instance instance = instance();
            Board board = instance.start();
            solution.pressed().forEach(number -> {
                for (int left = solution.at(number); left > 0; left--) {
                    requireNonNull(instance.moveAt(number)).playOn(board);
                }
            });
            return test.test(IntStream.range(0, cells()).map(board::state).max().orElseThrow());
        });
    }

    /** How many solutions come before the first of the best in this order; 0 if they are not known. */
    public long beforeBest(Comparator<Solution> order) {
        return best().stream()
                .min(order)
                .map(first -> solutions().stream()
                        .filter(other -> order.compare(other, first) < 0)
                        .count())
                .orElse(0L);
    }

    /** Whether a test holds from whichever side a program counts through the first row of presses. */
    public boolean inBothOrders(Predicate<Comparator<Solution>> test) {
        return !best().isEmpty()
                && test.test(places().order(Symmetry.IDENTITY))
                && test.test(places().order(Symmetry.LEFT_RIGHT));
    }

    /** Whether a program that lets this cell end in any colour finds a shorter solution, or one where there is none. */
    public boolean needsCheckOf(int cell) {
        boolean asksMinimum = problem.answers().asksMinimum();
        return answer() != 0
                && IntStream.range(1, problem.format().colours())
                        .mapToObj(steps -> BoardGenerator.advanced(problem.puzzle(), setup(), cell, steps))
                        .map(other -> problem.answers().solve(problem.puzzle().read(other), SMALL_EFFORT))
                        .flatMapToInt(outcome -> problem.answers().counted(outcome).answer().stream())
                        .anyMatch(other -> other >= 0 && (answer() < 0 || (asksMinimum && other < answer())));
    }

    /** Whether a program is wrong here that solves this other case instead, by these rules. */
    public boolean differsFrom(Puzzle rules, Setup other) {
        AnswerFormat answers = problem.answers();
        Instance theirs = rules.read(other);
        Outcome outcome = answers.counted(answers.solve(theirs, SMALL_EFFORT));
        if (!(outcome instanceof Outcome.Solved solved)) {
            return outcome instanceof Outcome.Unsolvable && solvedCase.isSolvable();
        }
        return !solvedCase.isSolvable()
                || (answers.asksMinimum() && solved.minimum() != answer())
                || !answers.solutions(theirs).equals(solvedCase.solutions())
                || (answers.anySolution() && !PressGrids.reachGoal(instance(), PressGrids.counts(theirs, solved)));
    }

    /** The same for one that plays with these wires. */
    public boolean differsFrom(DeclaredMoves other) {
        return differsFrom(problem.puzzle(), setup().withWires(other));
    }
}
