package io.flipbatch.problem.coverage;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.pool.Boards;
import io.flipbatch.problem.pool.SizeGroup;
import io.flipbatch.problem.pool.Sizes;
import io.flipbatch.problem.pool.Study;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The goals that a case's size, cells and answer decide.
 *
 * @param heaviest the largest minimum that was found
 */
record CaseGoals(Problem problem, Sizes sizes, int heaviest) {
    private static final int MOST_BANDS = 16;

    /** What messages call {@link Study#edgeCells}. */
    private static final List<String> EDGE_CELLS = List.of(
            "last", "second-last", "third-last", "bottom-left", "above-bottom-left", "top-right", "left-of-top-right");

    List<Goal> all() {
        List<Goal> goals = new ArrayList<>(smallest());
        goals.addAll(extremes());
        sizes.plain().forEach(group -> goals.add(ordinary(group).optionalIf(sizes.isRow())));
        for (SizeGroup thin : sizes.thin()) {
            goals.add(Goal.of(
                    thin,
                    "",
                    "a solution, of several moves if a press fits at all",
                    study -> study.answer() > (study.places().isEmpty() ? -1 : 1)));
            goals.add(unsolvable(thin));
        }
        sizes.singular().forEach(group -> goals.add(unsolvable(group)));
        sizes.rowClasses().forEach(group -> goals.add(unsolvable(group)));
        goals.addAll(nearMisses());
        problem.answers().mostMoves().ifPresent(most -> goals.addAll(roundLimit(most)));
        if (problem.format().bounds().isFixed()) {
            goals.addAll(ofOneSize(sizes.largest()));
        }
        if (problem.puzzle().rules().isEmpty() && problem.format().has(Placeholder.TARGET)) {
            sizes.rowClasses().forEach(group -> goals.addAll(directions(group)));
        }
        return goals;
    }

    private List<Goal> smallest() {
        SizeGroup smallest = sizes.smallest();
        List<Goal> goals = new ArrayList<>(zeros(problem.format().bounds().isFixed() ? sizes.largest() : smallest));
        for (SizeGroup group : List.of(smallest, sizes.smallestWithPress())) {
            goals.add(Goal.of(group, "one", "the answer 1", study -> study.answer() == 1));
            goals.add(unsolvable(group));
        }
        goals.add(wrongAt(smallest, "all", "every cell", cell -> true));
        if (sizes.isRow()) {
            goals.add(Goal.of(
                    smallest,
                    "one-alike",
                    "the answer 1, from like cells",
                    study -> study.answer() == 1 && isPlain(study)));
            goals.add(Goal.of(
                    smallest,
                    "one-unlike",
                    "the answer 1, from unlike cells",
                    study -> study.answer() == 1 && !isPlain(study)));
            int last = problem.format().bounds().columns().min() - 1;
            goals.add(wrongAt(smallest, "first", "only the first cell", cell -> cell == 0));
            goals.add(wrongAt(smallest, "middle", "only the middle cell", cell -> cell == (last + 1) / 2));
            goals.add(wrongAt(smallest, "last", "only the last cell", cell -> cell == last));
        }
        return goals;
    }

    private static boolean isPlain(Study study) {
        return study.setup().start().chars().distinct().count() == 1;
    }

    /** A solved board, in each colour that is a goal. */
    private List<Goal> zeros(SizeGroup group) {
        int[] colours = Boards.goalColours(problem.format());
        return colours.length < 2
                ? List.of(zero(group).optionalIf(!problem.format().bounds().isFixed()))
                : IntStream.of(colours)
                        .filter(colour -> colour < 2 || colour == colours.length - 1)
                        .mapToObj(colour -> Goal.of(
                                group,
                                "zero-" + SolutionGoals.colourName(problem, colour),
                                "solved already, all " + SolutionGoals.symbol(problem, colour),
                                study -> study.answer() == 0 && study.colour(0) == colour))
                        .toList();
    }

    static Goal zero(SizeGroup group) {
        return Goal.of(group, "zero", "the answer 0", study -> study.answer() == 0);
    }

    private List<Goal> extremes() {
        SizeGroup largest = sizes.largest();
        SizeGroup oneGoal = largest.where(size -> Boards.goalColours(problem.format()).length < 2);
        return List.of(
                wrongAt(oneGoal, "all", "every cell", cell -> true).optionalIf(sizes.isRow()),
                Goal.of(
                        sizes.all()
                                .where(size -> size.cells()
                                                * problem.puzzle().symbols().length()
                                        > heaviest),
                        "heaviest",
                        "the largest minimum that is known, " + Words.number(heaviest),
                        study -> study.one().minimum() >= heaviest),
                zero(largest),
                wrongAt(
                                oneGoal.where(size -> sizes.isRow()),
                                "last",
                                "only the last cell",
                                cell -> cell
                                        == problem.format().bounds().largest().cells() - 1)
                        .optional(),
                ordinary(largest),
                unsolvable(largest));
    }

    /** A board with nothing special: it tells rows from columns and left from right. */
    private Goal ordinary(SizeGroup group) {
        return Goal.of(group, "ordinary", "a fair number of moves, and no symmetry", study -> {
            int cells = study.size().cells();
            int columns = study.size().columns();
            int fair = Math.min(cells / 8, problem.answers().mostMoves().orElse(cells) / 2);
            return study.answer() > Math.max(1, fair)
                    && IntStream.range(0, cells)
                            .anyMatch(cell ->
                                    study.isWrong(cell) != study.isWrong(cell + columns - 1 - 2 * (cell % columns)))
                    && study.wrong(any -> true) > cells / 8;
        });
    }

    private Goal unsolvable(SizeGroup group) {
        return Goal.of(whereUnsolvable(group), "unsolvable", "no solution", Study::isImpossible);
    }

    /** Spares the search through long rows that all have a solution. */
    private SizeGroup whereUnsolvable(SizeGroup group) {
        return sizes.isRow() ? group.where(size -> problem.puzzle().randomUnsolvableRate(size) > 0) : group;
    }

    private static Goal wrongAt(SizeGroup group, String name, String which, IntPredicate cells) {
        return Goal.of(group, name + "-wrong", which + " wrong", study -> study.isWrongJustAt(cells));
    }

    /** A program that leaves out one cell's check finds a solution here. */
    private List<Goal> nearMisses() {
        List<Goal> goals = new ArrayList<>();
        if (sizes.isRow()) {
            for (SizeGroup group : sizes.rowClasses()) {
                goals.add(nearMiss(group, 0).optional());
                goals.add(nearMiss(group.where(size -> size.cells() < Long.SIZE), 1)
                        .optional());
            }
            return goals;
        }
        SizeGroup roomy = sizes.any().where(size -> Math.min(size.rows(), size.columns()) > 3);
        IntStream.range(0, EDGE_CELLS.size()).forEach(edge -> goals.add(nearMiss(roomy, edge)));
        // Where there are just three ways to be unsolvable, the last three cells show them all.
        sizes.singular().stream()
                .filter(group -> sizes.solutions(group.drawn().get(0)) == 4)
                .limit(1)
                .forEach(group -> IntStream.range(0, 3).forEach(edge -> goals.add(nearMiss(group, edge))));
        return goals;
    }

    private Goal nearMiss(SizeGroup group, int edge) {
        return Goal.of(
                whereUnsolvable(group),
                "spoilt-by-" + EDGE_CELLS.get(edge),
                "no solution, though changing just the " + EDGE_CELLS.get(edge) + " cell gives one",
                study -> study.isImpossible()
                        && study.answerWithOther(Study.edgeCells(study.size()).get(edge)) > 1);
    }

    private List<Goal> roundLimit(int most) {
        return List.of(
                minimum("under-limit", "a minimum one below most-moves", value -> value == most - 1 && value >= 0),
                minimum("at-limit", "a minimum of just most-moves, " + most, value -> value == most),
                minimum(
                        "past-limit",
                        "a minimum one above most-moves, which counts as no solution",
                        value -> value - 1 == most));
    }

    private Goal minimum(String name, String what, IntPredicate test) {
        return Goal.of(sizes.any(), name, what, study -> test.test(study.one().minimum()));
    }

    /** With only one size to cover, there is room for lone lights and for answers of every magnitude. */
    private List<Goal> ofOneSize(SizeGroup group) {
        int cells = problem.format().bounds().largest().cells();
        int bottomLeft = cells - problem.format().bounds().columns().max();
        List<Goal> goals = new ArrayList<>(List.of(
                wrongAt(group, "first", "only the first cell", cell -> cell == 0),
                wrongAt(group, "last", "only the last cell", cell -> cell == cells - 1),
                wrongAt(group, "bottom-left", "only the bottom left cell", cell -> cell == bottomLeft),
                wrongAt(group, "bottom-row", "only the bottom row", cell -> cell >= bottomLeft)));
        int[] colours = Boards.goalColours(problem.format());
        int step = (heaviest + MOST_BANDS - 1) / MOST_BANDS;
        for (int from = 2; from < heaviest; from += step) {
            int least = from;
            String band = step == 1 ? "of " + least : "from " + least + " to " + (least + step - 1);
            goals.add(minimum(
                            "minimum-" + least,
                            "a minimum " + band
                                    + (problem.answers().answer(least) < 0 ? ", which counts as no solution" : ""),
                            value -> value >= least && value < least + step)
                    .optionalIf(step > 1));
            for (int colour : colours.length == 2 && heaviest <= MOST_BANDS ? colours : new int[0]) {
                goals.add(Goal.of(
                        group,
                        "minimum-" + least + "-" + SolutionGoals.colourName(problem, colour),
                        "a minimum " + band + ", only for all " + SolutionGoals.symbol(problem, colour),
                        study -> study.answer() == least && study.everyBestColour(best -> best == colour)));
            }
        }
        return goals;
    }

    /** Where moves are not presses, what counts is how many cells must change each way. */
    private List<Goal> directions(SizeGroup group) {
        List<Goal> goals = new ArrayList<>();
        for (int colour = 0; colour < problem.puzzle().symbols().length(); colour++) {
            int own = colour;
            String name = SolutionGoals.colourName(problem, colour);
            String symbol = SolutionGoals.symbol(problem, colour);
            goals.add(Goal.of(
                    group,
                    "all-" + name,
                    "every cell is " + symbol + ", and wrong",
                    study -> study.wrong(state -> state == own) == study.size().cells()));
            goals.add(Goal.of(
                    group,
                    "mostly-" + name,
                    "two thirds of the cells are wrongly " + symbol + ", and a tenth wrong otherwise",
                    study -> 3 * study.wrong(state -> state == own)
                                    > 2L * study.size().cells()
                            && 10 * study.wrong(state -> state != own)
                                    > study.size().cells()));
        }
        Predicate<Study> balanced =
                study -> study.answer() > 1 && study.wrong(state -> state == 0) == study.wrong(state -> state > 0);
        goals.add(Goal.of(group, "balanced", "as many cells wrong each way", balanced));
        goals.add(Goal.of(
                group,
                "ends-wrong",
                "only the first and the last cell wrong",
                study -> study.isWrongJustAt(
                        cell -> cell == 0 || cell == study.size().cells() - 1)));
        return goals;
    }
}
