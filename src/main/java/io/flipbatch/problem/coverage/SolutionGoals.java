package io.flipbatch.problem.coverage;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.pool.Boards;
import io.flipbatch.problem.pool.Places;
import io.flipbatch.problem.pool.Pool;
import io.flipbatch.problem.pool.SizeGroup;
import io.flipbatch.problem.pool.Sizes;
import io.flipbatch.problem.pool.Solutions.Solution;
import io.flipbatch.problem.pool.Study;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The goals that a case's solutions decide: which presses are best, and how they stand among the others. */
record SolutionGoals(Problem problem, Sizes sizes, Pool reference) {
    /** From so many solutions on, a program may give up half way through them. */
    private static final int MANY_SOLUTIONS = 256;

    /** With more goal colours, there are too many orders of them to have a test for each. */
    private static final int FEW_COLOURS = 3;

    static String symbol(Problem problem, int colour) {
        return "'" + problem.format().symbols().charAt(colour) + "'";
    }

    /** A colour as a part of a file's name. */
    static String colourName(Problem problem, int colour) {
        String symbols = problem.format().symbols().toLowerCase(Locale.ROOT);
        boolean letters =
                symbols.matches("[a-z]+") && symbols.chars().distinct().count() == symbols.length();
        return letters ? symbols.substring(colour, colour + 1) : "colour" + colour;
    }

    List<Goal> all() {
        if (problem.puzzle().rules().isEmpty()) {
            return List.of();
        }
        List<Goal> goals = new ArrayList<>();
        sizes.rowClasses().forEach(group -> goals.addAll(ofRows(group)));
        goals.addAll(amongMany());
        if (!sizes.isRow()) {
            goals.addAll(topRows(sizes.largest()));
        }
        SizeGroup roomy = sizes.any().where(size -> size.cells() > FEW_COLOURS);
        if (sizes.isRow() || problem.format().bounds().isFixed()) {
            corners(roomy).forEach(goal -> goals.add(goal.optionalIf(sizes.isRow())));
        }
        goals.addAll(colourOrders(roomy));
        goals.add(Goal.of(
                        roomy,
                        "tie",
                        "several shortest solutions",
                        study -> study.solutions().best().size() > 1)
                .optionalIf(!problem.answers().hasPresses()));
        goals.add(Goal.of(
                        roomy,
                        "fewer-digits",
                        "the best solution's length has one digit, and the next one's two",
                        study -> study.answer() > 1
                                && study.answer() < 10
                                && study.solutions().runnerUp() >= 10)
                .optional());
        return goals;
    }

    /** A sweep along a row has a branch for each goal colour, or else for each way to treat the first place. */
    private List<Goal> ofRows(SizeGroup group) {
        List<Goal> goals = new ArrayList<>();
        int[] colours = Boards.goalColours(problem.format());
        boolean isLong = group.name().startsWith("large");
        boolean choice = group.drawn().stream().limit(1).anyMatch(this::hasChoice);
        for (int branch = 0; branch < problem.puzzle().symbols().length(); branch++) {
            if (colours.length > 1) {
                goals.add(byColour(group, branch, isLong, choice));
            } else {
                goals.addAll(byEnds(group, branch, isLong));
            }
        }
        if (isLong && choice) {
            int heavy = reference.heaviest(group) / 100 * 99;
            goals.add(Goal.of(
                    group,
                    "all-heavy",
                    "several solutions, each of at least " + Words.number(heavy) + " presses",
                    study -> study.answer() >= heavy && study.solutions().count() > 1));
            goals.add(Goal.of(
                            group,
                            "sparse",
                            "a few presses, where another solution has very many",
                            study -> study.answer() > 0
                                    && study.answer() < 10
                                    && study.solutions().runnerUp()
                                            > study.size().cells() / 8)
                    .optional());
        }
        return goals;
    }

    /** Whether a solvable row of this size has several solutions, to one goal or to several. */
    private boolean hasChoice(Size size) {
        Setup row = new Boards(problem.format(), size).solvable(new Random(0));
        return problem.puzzle().read(row).solutions().count() > 1;
    }

    /** Long rows are costly, so where only one colour can be reached, each class of them gets one goal. */
    private Goal byColour(SizeGroup group, int best, boolean isLong, boolean choice) {
        int colours = problem.puzzle().symbols().length();
        return Goal.of(
                group.where(size -> !isLong || size.columns() % colours == best || choice),
                colourName(problem, best),
                "only " + symbol(problem, best) + " is best, with many presses",
                study -> isBusy(study) && study.everyBestColour(colour -> colour == best));
    }

    private static List<Goal> byEnds(SizeGroup group, int first, boolean isLong) {
        String name = first > 0 ? "first" : "no-first";
        String what = "the only best way " + verb(first > 0) + " the first place";
        Predicate<Study> test = study ->
                isBusy(study) && study.onlyBest(best -> best.at(study.places().first()) == first);
        return isLong
                ? List.of(Goal.of(group, name, what, test))
                : Stream.of(false, true)
                        .map(last -> Goal.of(
                                group,
                                name + (last ? "-last" : "-no-last"),
                                what + " and " + verb(last) + " the last",
                                test.and(study -> study.onlyBest(
                                        best -> best.has(study.places().last()) == last))))
                        .toList();
    }

    private static boolean isBusy(Study study) {
        return study.answer() > (study.size().cells() > Long.SIZE ? study.size().cells() / 3 : 2);
    }

    private static String verb(boolean pressed) {
        return pressed ? "presses" : "leaves";
    }

    /** Whichever way a program counts through the solutions, it meets a worse one both before and after the best. */
    private List<Goal> amongMany() {
        List<Goal> goals = new ArrayList<>();
        List<SizeGroup> groups = sizes.singular();
        for (SizeGroup group : groups) {
            double count = sizes.solutions(group.drawn().get(0));
            if (count < MANY_SOLUTIONS) {
                goals.add(ranked(
                        group, "hidden", "neither the first nor the last", (before, after) -> before > 0 && after > 0));
            } else {
                goals.add(ranked(group, "late", "in the later half", (before, after) -> before >= after && after > 0));
                goals.add(ranked(
                        group.where(size -> size.rows() <= size.columns()),
                        "early",
                        "in the earlier half",
                        (before, after) -> before < after && before > 0));
            }
        }
        groups.stream().limit(1).forEach(group -> goals.add(CaseGoals.zero(group)));
        // An elimination's free variables lie in the top or the bottom row.
        groups.stream()
                .skip(Math.max(0, groups.size() - (sizes.isRectangle() ? 1 : 4)))
                .forEach(group -> goals.add(Goal.of(
                                group,
                                "outer-rows",
                                "the only best solution fills the top and bottom rows",
                                study -> study.onlyBest(best -> IntStream.concat(
                                                study.places().top(),
                                                study.places().bottom())
                                        .allMatch(best::has)))
                        .optional()));
        return goals;
    }

    private static Goal ranked(SizeGroup group, String name, String where, BiPredicate<Long, Long> test) {
        return Goal.of(
                group,
                name + "-best",
                "the best of the solutions is " + where + ", counting from either side",
                study -> study.everyBest(any -> study.solutions().best().size() == 1
                                || study.solutions().count() > MANY_SOLUTIONS)
                        && study.solutions().orders().stream()
                                .allMatch(order -> test.test(order.before(), order.after())));
    }

    private List<Goal> topRows(SizeGroup group) {
        return List.of(
                topRow(group, "empty", "no press", (places, cell) -> false),
                topRow(group, "full", "every place pressed", (places, cell) -> true),
                topRow(group, "first", "only the first place pressed", (places, cell) -> cell == places.first()),
                topRow(group, "last", "only the last place pressed", (places, cell) -> cell == places.topRight()));
    }

    private Goal topRow(SizeGroup group, String name, String what, BiPredicate<Places, Integer> pressed) {
        int halfOfLimit = problem.answers().mostMoves().orElse(Integer.MAX_VALUE) / 2;
        return Goal.of(
                group,
                "top-" + name,
                what + " in the top row, and a mixture below",
                study -> study.answer() > Math.min(study.size().columns(), halfOfLimit)
                        && study.everyBest(best ->
                                best.digits().indexOf('0', study.places().topRight() + 1) >= 0
                                        && study.places()
                                                .top()
                                                .allMatch(
                                                        cell -> best.has(cell) == pressed.test(study.places(), cell))));
    }

    private List<Goal> corners(SizeGroup group) {
        List<Goal> goals = new ArrayList<>(
                List.of(onePress(group, "first", Places::first), onePress(group, "last", Places::last)));
        if (!sizes.isRow()) {
            goals.add(onePress(group, "top-right", Places::topRight));
            goals.add(onePress(group, "bottom-left", Places::bottomLeft));
            goals.add(Goal.of(
                    group,
                    "border",
                    "every place on the border pressed, and no other",
                    study -> study.onlyBest(best -> pressesJustTheBorder(study, best))));
        }
        return goals;
    }

    private static boolean pressesJustTheBorder(Study study, Solution best) {
        Places places = study.places();
        return IntStream.range(0, study.size().cells())
                .filter(cell -> places.instance().moveAt(cell) != null)
                .allMatch(cell -> best.has(cell) == places.isOnBorder(cell));
    }

    private static Goal onePress(SizeGroup group, String name, ToIntFunction<Places> place) {
        return Goal.of(
                group,
                "only-" + name + "-press",
                "one press, at the " + name + " place",
                study -> study.answer() == 1 && study.onlyBest(best -> best.has(place.applyAsInt(study.places()))));
    }

    /** For each goal colour: it is the only best, with each other colour as the next best. */
    private List<Goal> colourOrders(SizeGroup group) {
        List<Goal> goals = new ArrayList<>();
        int colours = Boards.goalColours(problem.format()).length;
        for (int first = 0; colours > 1 && first < colours; first++) {
            int best = first;
            goals.add(Goal.of(
                    group.where(size -> colours == FEW_COLOURS),
                    "tie-without-" + colourName(problem, best),
                    "the colours other than " + symbol(problem, best) + " tie",
                    study -> study.everyBestColour(colour -> colour != best)
                            && study.solutions().best().size() > 1));
            for (int step = 1; step < (colours > FEW_COLOURS ? 2 : colours); step++) {
                int next = (best + step) % colours;
                goals.add(Goal.of(
                        group,
                        colourName(problem, best) + "-before-" + colourName(problem, next),
                        "only " + symbol(problem, best) + " is best, and " + symbol(problem, next) + " is next",
                        study -> study.answer() > 0
                                && study.everyBestColour(colour -> colour == best)
                                && isNext(study.solutions().fewestByColour(), best, next)));
            }
        }
        return goals;
    }

    private static boolean isNext(List<Integer> fewest, int best, int next) {
        return fewest.get(next) >= 0
                && IntStream.range(0, fewest.size())
                        .allMatch(other -> other == best
                                || other == next
                                || fewest.get(other) < 0
                                || fewest.get(other) > fewest.get(next));
    }
}
