package io.flipbatch.problem.coverage;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.pool.Boards;
import io.flipbatch.problem.pool.Places;
import io.flipbatch.problem.pool.SizeGroup;
import io.flipbatch.problem.pool.Solutions;
import io.flipbatch.problem.pool.Solutions.Order;
import io.flipbatch.problem.pool.Solutions.Solution;
import io.flipbatch.problem.pool.Study;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Wrong solutions that try too few solutions, or keep the wrong one of those that they find. */
record ChoiceMistakes(Problem problem, SizeGroup any) {
    private static final int FEW = 64;

    List<Mistake> all() {
        if (problem.puzzle().rules().isEmpty()) {
            return List.of();
        }
        List<Mistake> mistakes = new ArrayList<>(inWhatIsTried());
        Bounds bounds = problem.format().bounds();
        int goals = Boards.goalColours(problem.format()).length;
        boolean unique = bounds.isFixed() && goals < 2 && problem.puzzle().solutionCount(bounds.largest()) == 1;
        String excuse = unique ? "no " + bounds.largest() + " board has more than one solution" : null;
        inWhatIsKept().forEach(mistake -> mistakes.add(mistake.excusedBy(excuse)));
        if (goals > 1) {
            mistakes.addAll(inColours(goals));
        }
        if (problem.answers().leastPresses() && problem.answers().hasPresses()) {
            mistakes.addAll(inTies());
        }
        return mistakes;
    }

    private List<Mistake> inWhatIsTried() {
        List<Mistake> mistakes = new ArrayList<>(List.of(
                never("first", Places::first),
                never("last", Places::last),
                missing(
                        "always-first",
                        "always presses the first place",
                        (study, best) -> !best.has(study.places().first())),
                missing(
                        "first-by-its-cell",
                        "presses the first place just when its cell is wrong",
                        (study, best) -> best.has(study.places().first())
                                != study.isWrong(study.places().first()))));
        if (problem.format().bounds().shape() == Bounds.Shape.ROW) {
            return mistakes;
        }
        mistakes.addAll(List.of(
                never("top-right", Places::topRight),
                never("bottom-left", Places::bottomLeft),
                missing(
                        "skips-empty-top",
                        "counts top rows from 1",
                        (study, best) -> study.places().top().noneMatch(best::has)),
                missing(
                        "skips-full-top",
                        "stops before the full top row",
                        (study, best) -> study.places().top().allMatch(best::has))));
        for (int bits : List.of(Byte.SIZE, Short.SIZE)) {
            mistakes.add(missing(
                    "top-row-of-" + bits,
                    "tries only the first " + bits + " places of the top row",
                    (study, best) -> study.places().top().skip(bits).anyMatch(best::has)));
        }
        return mistakes;
    }

    private Mistake never(String which, ToIntFunction<Places> place) {
        return missing(
                "never-" + which,
                "never presses the " + which + " place",
                (study, best) -> best.has(place.applyAsInt(study.places())));
    }

    /** A program that does not try solutions like these. */
    private Mistake missing(String name, String description, BiPredicate<Study, Solution> missed) {
        return of(name, description, study -> study.answer() > 0 && study.everyBest(best -> missed.test(study, best)));
    }

    private List<Mistake> inWhatIsKept() {
        return List.of(
                inOrder("first-solution", "stops at the first solution", (study, order) -> order.before() > 0),
                inOrder("last-solution", "keeps the last solution", (study, order) -> order.after() > 0),
                inOrder(
                        "few-solutions",
                        "compares only the first " + FEW + " solutions",
                        (study, order) -> order.before() >= FEW),
                of(
                        "good-enough",
                        "stops at a first solution that presses at most half of the cells",
                        study -> Boards.goalColours(problem.format()).length < 2
                                && study.solutions().orders().stream()
                                        .limit(1)
                                        .anyMatch(order -> order.before() > 0
                                                && 2 * order.first()
                                                        <= study.size().cells())),
                of(
                        "worst-solution",
                        "keeps the greatest count",
                        study -> study.solutions().runnerUp() >= 0));
    }

    /** Programs count through their first row from either side, so one case must refute both. */
    private Mistake inOrder(String name, String description, BiPredicate<Study, Order> misses) {
        return of(
                name,
                description,
                study -> study.everyBest(best -> true)
                        && study.solutions().orders().stream().allMatch(order -> misses.test(study, order)));
    }

    private List<Mistake> inColours(int colours) {
        List<Mistake> mistakes = new ArrayList<>(List.of(
                toward(
                        "first-cells-colour",
                        "tries only the first cell's colour",
                        (study, colour) -> colour == study.colour(0)),
                toward(
                        "last-cells-colour",
                        "tries only the last cell's colour",
                        (study, colour) -> colour == study.colour(study.size().cells() - 1)),
                toward(
                        "only-colours-present",
                        "tries only the colours that the board has",
                        (study, colour) -> cells(study, colour) > 0),
                toward(
                        "commonest-colour",
                        "tries only the colours that most cells have",
                        (study, colour) -> IntStream.range(0, colours)
                                .allMatch(other -> cells(study, other) <= cells(study, colour)))));
        IntStream.range(0, colours)
                .forEach(skipped -> mistakes.add(toward(
                        "never-" + SolutionGoals.colourName(problem, skipped),
                        "never tries to make all cells " + SolutionGoals.symbol(problem, skipped),
                        (study, colour) -> colour != skipped)));
        return mistakes;
    }

    private static long cells(Study study, int colour) {
        return IntStream.range(0, study.size().cells())
                .filter(cell -> study.colour(cell) == colour)
                .count();
    }

    private Mistake toward(String name, String description, BiPredicate<Study, Integer> tried) {
        return of(name, description, study -> study.everyBestColour(colour -> !tried.test(study, colour)));
    }

    private List<Mistake> inTies() {
        Function<Size, Comparator<Solution>> byColumns =
                size -> Solutions.byCells(step -> step % size.rows() * size.columns() + step / size.rows());
        return List.of(
                tie(
                        "greatest-tie",
                        "the greatest grid",
                        any,
                        size -> Solutions.byCells(step -> step).reversed()),
                tie(
                        "tie-from-right",
                        "each row read from the right",
                        any,
                        size -> Solutions.byCells(step -> step + size.columns() - 1 - 2 * (step % size.columns()))),
                tie(
                        "greatest-tie-from-right",
                        "the greatest, each row read from the right",
                        any,
                        size -> Solutions.byCells(step -> step + size.columns() - 1 - 2 * (step % size.columns()))
                                .reversed()),
                tie(
                        "tie-from-end",
                        "the grid read backwards",
                        any,
                        size -> Solutions.byCells(step -> size.cells() - 1 - step)),
                tie(
                        "wide-tie-by-columns",
                        "columns, on a wide board",
                        any.where(size -> size.rows() > 1 && size.rows() < size.columns()),
                        byColumns),
                tie(
                        "tall-tie-by-columns",
                        "columns, on a tall or square board",
                        any.where(size -> size.rows() >= size.columns()),
                        byColumns));
    }

    private static Mistake tie(String name, String how, SizeGroup sizes, Function<Size, Comparator<Solution>> order) {
        return Mistake.of(name, "breaks a tie by " + how, sizes, study -> {
            List<Solution> best = study.solutions().best();
            return best.size() > 1
                    && !Collections.min(best, order.apply(study.size())).equals(best.get(0));
        });
    }

    private Mistake of(String name, String description, Predicate<Study> refutes) {
        return Mistake.of(name, description, any, refutes);
    }
}
