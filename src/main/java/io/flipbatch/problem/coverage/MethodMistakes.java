package io.flipbatch.problem.coverage;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.pool.Boards;
import io.flipbatch.problem.pool.SizeGroup;
import io.flipbatch.problem.pool.Study;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Wrong solutions that solve another case than the one given, or by other rules, or count the wrong thing. */
record MethodMistakes(Problem problem, SizeGroup any) {
    /** Other rules take an elimination for each size, which is quick up to here. */
    private static final int MOST_CELLS_BY_OTHER_RULES = 150;

    List<Mistake> all() {
        List<Mistake> mistakes = new ArrayList<>(misreadings());
        for (Puzzle other : problem.puzzle().similar()) {
            mistakes.add(Mistake.of(
                    "solves-" + other.name().replaceAll("[+/]", "-"),
                    "plays by the rules of " + other,
                    any.where(size -> size.cells() <= MOST_CELLS_BY_OTHER_RULES),
                    study -> study.differsFrom(other, study.setup())));
        }
        mistakes.addAll(problem.puzzle().rules().isPresent() ? inPressing() : inCounting());
        return mistakes;
    }

    private List<Mistake> misreadings() {
        int colours = problem.puzzle().symbols().length();
        List<Mistake> mistakes = new ArrayList<>();
        if (problem.format().has(Placeholder.TARGET)) {
            mistakes.add(reading(
                    "ignores-target",
                    "takes a target of the first colour for the one given",
                    setup -> new Setup(setup.size(), setup.start(), recoloured(setup.target(), colour -> 0))));
        }
        if (colours > 2) {
            IntUnaryOperator backwards = colour -> (colours - colour) % colours;
            mistakes.add(reading(
                    "cycles-backwards",
                    "runs through the colours backwards",
                    setup -> new Setup(
                            setup.size(),
                            recoloured(setup.start(), backwards),
                            recoloured(setup.target(), backwards))));
        } else if (Boards.goalColours(problem.format()).length == 1) {
            mistakes.add(reading(
                    "lit-for-dark",
                    "takes lit cells for dark ones",
                    setup -> setup.withStart(recoloured(setup.start(), colour -> 1 - colour))));
        }
        if (problem.format().bounds().shape() == Bounds.Shape.RECTANGLE) {
            mistakes.add(reading(
                    "swaps-sides",
                    "takes the number of rows for that of columns, and the other way round",
                    setup -> new Setup(setup.size().asGrid().transposed(), setup.start(), setup.target())));
        }
        return mistakes;
    }

    private Mistake reading(String name, String description, UnaryOperator<Setup> misread) {
        return of(name, description, study -> study.differsFrom(problem.puzzle(), misread.apply(study.setup())));
    }

    private String recoloured(String cells, IntUnaryOperator change) {
        String symbols = problem.puzzle().symbols();
        StringBuilder changed = new StringBuilder(cells.length());
        cells.chars().forEach(cell -> changed.append(symbols.charAt(change.applyAsInt(symbols.indexOf(cell)))));
        return changed.toString();
    }

    private List<Mistake> inPressing() {
        List<Mistake> mistakes = new ArrayList<>(List.of(
                unchecked("last", 0),
                unchecked("second-last", 1),
                of(
                        "top-row-not-counted",
                        "does not count the presses that it tries at the start",
                        study -> study.everyBest(best ->
                                study.answer() > 0 && best.has(study.places().first()))),
                of(
                        "counts-places",
                        "counts a place once, however often it is pressed",
                        study -> study.everyBest(best -> best.digits().chars().anyMatch(digit -> digit > '1')))));
        if (problem.format().bounds().shape() != Bounds.Shape.ROW) {
            mistakes.add(unchecked("bottom-left", 3));
        }
        if (problem.answers().hasPresses()) {
            mistakes.add(printing(
                    "presses-mirrored",
                    "prints each row of presses backwards",
                    (size, cell) -> cell + size.columns() - 1 - 2 * (cell % size.columns())));
            mistakes.add(printing(
                    "presses-upside-down",
                    "prints the rows of presses from the bottom up",
                    (size, cell) ->
                            (size.rows() - 1 - cell / size.columns()) * size.columns() + cell % size.columns()));
            mistakes.add(printing(
                    "presses-transposed",
                    "prints the presses column by column",
                    (size, cell) -> cell % size.rows() * size.columns() + cell / size.rows()));
        }
        return mistakes;
    }

    private Mistake unchecked(String which, int edge) {
        return of(which + "-cell-unchecked", "does not check the " + which + " cell", study -> {
            int other = study.answerWithOther(Study.edgeCells(study.size()).get(edge));
            return other >= 0 && (study.answer() < 0 || other < study.answer());
        });
    }

    /** Which cell a program prints in the place of each. */
    private interface Order {
        int cellAt(Size size, int cell);
    }

    private Mistake printing(String name, String description, Order order) {
        return of(
                name,
                description,
                study -> study.onlyBest(best -> IntStream.range(0, study.size().cells())
                        .anyMatch(cell -> best.at(cell) != best.at(order.cellAt(study.size(), cell)))));
    }

    /** Formulas in the numbers of cells that are wrong in the first colour, and in the others. */
    private List<Mistake> inCounting() {
        return List.of(
                counting("counts-wrong-cells", "counts every wrong cell", Long::sum),
                counting("halves", "halves the number of wrong cells", (first, others) -> (first + others) / 2),
                counting(
                        "halves-rounding-up",
                        "halves the number of wrong cells, rounding up",
                        (first, others) -> (first + others + 1) / 2),
                counting(
                        "colour-counts-only",
                        "uses only the difference in colour counts",
                        (first, others) -> Math.abs(first - others)),
                counting("pairs-only", "counts only the pairs of cells that are wrong each way", Math::min),
                counting(
                        "first-colour-only",
                        "counts only the wrong cells of the first colour",
                        (first, others) -> first),
                counting("other-colour-only", "counts no wrong cell of the first colour", (first, others) -> others),
                reading("skips-first", "starts at the second cell", setup -> mended(setup, 0)),
                reading(
                        "skips-last",
                        "stops before the last cell",
                        setup -> mended(setup, setup.size().cells() - 1)));
    }

    private static Setup mended(Setup setup, int cell) {
        StringBuilder start = new StringBuilder(setup.start());
        start.setCharAt(cell, (setup.target().isEmpty() ? setup.start() : setup.target()).charAt(cell));
        return setup.withStart(start.toString());
    }

    private Mistake counting(String name, String description, ToLongBiFunction<Long, Long> formula) {
        return of(
                name,
                description,
                study -> study.answer() >= 0
                        && study.answer()
                                != formula.applyAsLong(
                                        study.wrong(colour -> colour == 0), study.wrong(colour -> colour > 0)));
    }

    private Mistake of(String name, String description, Predicate<Study> refutes) {
        return Mistake.of(name, description, any, refutes);
    }
}
