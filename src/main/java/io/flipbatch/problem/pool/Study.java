package io.flipbatch.problem.pool;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.pool.Solutions.Solution;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One case in its place in a test, with what goals and mistakes ask about it. Each fact is worked out when needed. */
public final class Study {
    /** Enough for the changed cases that mistakes solve. One that needs more refutes nothing. */
    private static final long SMALL_EFFORT = 2_000_000;

    private final Problem problem;
    private final Case one;
    private final @Nullable Case before;
    private final long cellsSoFar;
    private final boolean isLast;
    private @Nullable Places places;
    private @Nullable Solutions solutions;
    private @Nullable String goal;
    private int @Nullable [] wrongByColour;

    /** {@code cellsSoFar} counts the cells of this case and of all before it. */
    public Study(Problem problem, Case one, @Nullable Case before, long cellsSoFar, boolean isLast) {
        this.problem = problem;
        this.one = one;
        this.before = before;
        this.cellsSoFar = cellsSoFar;
        this.isLast = isLast;
    }

    /** The cases of a test that is in memory, each in its place. */
    public static List<Study> of(Problem problem, List<Case> cases) {
        List<Study> studies = new ArrayList<>();
        long cells = 0;
        for (int i = 0; i < cases.size(); i++) {
            cells += cases.get(i).size().cells();
            studies.add(
                    new Study(problem, cases.get(i), i == 0 ? null : cases.get(i - 1), cells, i == cases.size() - 1));
        }
        return studies;
    }

    /** The cells that a sweep from the top left leaves to be checked, and where it turns. Some may repeat. */
    public static List<Integer> edgeCells(Size size) {
        int last = size.cells() - 1;
        int bottomLeft = size.cells() - size.columns();
        return IntStream.of(
                        last,
                        last - 1,
                        last - 2,
                        bottomLeft,
                        bottomLeft - size.columns(),
                        size.columns() - 1,
                        size.columns() - 2)
                .mapToObj(cell -> Math.max(0, cell))
                .toList();
    }

    public Case one() {
        return one;
    }

    public Setup setup() {
        return one.setup();
    }

    public Size size() {
        return one.size();
    }

    public int answer() {
        return one.answer();
    }

    /** Whether no moves at all reach the goal, however many are allowed. */
    public boolean isImpossible() {
        return one.minimum() < 0;
    }

    public long cellsSoFar() {
        return cellsSoFar;
    }

    public boolean isLast() {
        return isLast;
    }

    /** Whether there is a case before this one, and it is like this. */
    public boolean follows(Predicate<Case> test) {
        return before != null && test.test(before);
    }

    public Places places() {
        if (places == null) {
            places = Places.of(problem.puzzle().read(setup()));
        }
        return places;
    }

    /** The colour of a cell at the start. */
    public int colour(int cell) {
        return problem.puzzle().symbols().indexOf(setup().start().charAt(cell));
    }

    /** Whether a cell differs from the target, or from the puzzle's first goal. */
    public boolean isWrong(int cell) {
        if (goal == null) {
            goal = setup().target().isEmpty() ? places().instance().goal().toString() : setup().target();
        }
        return setup().start().charAt(cell) != goal.charAt(cell);
    }

    /** How many cells are wrong, and of such a colour. */
    public long wrong(IntPredicate colours) {
        int[] counts = wrongByColour;
        if (counts == null) {
            counts = new int[problem.puzzle().symbols().length()];
            for (int cell = 0; cell < size().cells(); cell++) {
                counts[colour(cell)] += isWrong(cell) ? 1 : 0;
            }
            wrongByColour = counts;
        }
        int[] known = counts;
        return IntStream.range(0, known.length)
                .filter(colours)
                .map(colour -> known[colour])
                .sum();
    }

    /** Whether the board is solved but for just these cells, in any colour that is a goal. */
    public boolean isWrongJustAt(IntPredicate cells) {
        int right = IntStream.range(0, size().cells())
                .filter(cells.negate())
                .findFirst()
                .orElse(0);
        boolean anyColour = Boards.goalColours(problem.format()).length > 1 && !cells.test(right);
        return IntStream.range(0, size().cells())
                .allMatch(cell -> cells.test(cell) == (anyColour ? colour(cell) != colour(right) : isWrong(cell)));
    }

    /** None unless the case has an answer, its moves are presses, and its solutions are few enough to list. */
    public Solutions solutions() {
        if (solutions == null) {
            Puzzle puzzle = problem.puzzle();
            boolean listed = one.isSolvable()
                    && puzzle.rules().isPresent()
                    && Solutions.canList(puzzle.solutionCount(size()) * size().cells());
            solutions = listed ? Solutions.of(places().instance()) : Solutions.NONE;
        }
        return solutions;
    }

    /** Whether the shortest solutions are known, and all are like this. */
    public boolean everyBest(Predicate<Solution> test) {
        return !solutions().best().isEmpty() && solutions().best().stream().allMatch(test);
    }

    public boolean onlyBest(Predicate<Solution> test) {
        return solutions().best().size() == 1 && everyBest(test);
    }

    /** The top row of the only best solution, as a number with a digit for each place, lowest first; or -1. */
    public int topRow() {
        int pattern = 0;
        for (int cell = places().topRight(); onlyBest(any -> true) && cell >= Math.max(0, places().first()); cell--) {
            pattern = pattern * problem.puzzle().symbols().length()
                    + solutions().best().get(0).at(cell);
        }
        return onlyBest(any -> true) ? pattern : -1;
    }

    /** Whether the goal colours that give the minimum are known, and all are like this. */
    public boolean everyBestColour(IntPredicate test) {
        List<Integer> fewest = solutions().fewestByColour();
        return !fewest.isEmpty()
                && IntStream.range(0, fewest.size())
                        .filter(colour -> fewest.get(colour) == answer())
                        .allMatch(test);
    }

    /** The least answer, or -1, among the cases that have another colour in this one cell. */
    public int answerWithOther(int cell) {
        return IntStream.range(1, problem.puzzle().symbols().length())
                .flatMap(steps ->
                        answerOf(problem.puzzle(), Boards.advanced(problem.puzzle(), setup(), cell, steps)).stream())
                .filter(answer -> answer >= 0)
                .min()
                .orElse(-1);
    }

    /** Whether a program is wrong here that solves this other case instead, by these rules. */
    public boolean differsFrom(Puzzle rules, Setup other) {
        return answerOf(rules, other).orElse(answer()) != answer();
    }

    private OptionalInt answerOf(Puzzle rules, Setup other) {
        Instance instance = rules.read(other);
        return instance.solve(SMALL_EFFORT).answer().stream()
                .map(problem.answers()::answer)
                .findFirst();
    }
}
