package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Ways to make cases of one size, between them likely to meet any requirement that the size can meet. A maker promises
 * nothing: requirements judge what it makes.
 */
final class CaseMakers {
    /** The length of {@link #extremes}, with which the list of all makers starts. */
    static final int EXTREMES = 7;

    /** A case that needs no more presses than this is proven quickly at any size. */
    static final int FEW_PRESSES = 3;

    /** Random cases of one size may cost about this much, counted in cells of all their solutions. */
    private static final double WORK = 1 << 21;

    /** A round is four random cases, so a cheap size gets about a hundred. */
    private static final int MOST_ROUNDS = 24;

    /** A board with more cells than this gets only the plainest cases. A short board shows the rest sooner. */
    private static final int LONG = 10_000;

    /** A search for a heavy case gives up after this many steps without progress. */
    private static final int MOST_PATIENCE = 300;

    /** Each top row gets cases of its own only if there are at most this many. */
    private static final int MOST_TOP_ROWS = 256;

    /** Where a case is its wires alone, each kind of wires is drawn this often. */
    private static final int DRAWS_OF_WIRES = 8;

    private static final int DRAWS_OF_HOLES = 8;

    /** Makes one case. */
    interface Maker extends Function<Random, Setup> {}

    private final Problem problem;
    private final TestSizes sizes;
    private final SizeFacts facts;
    private final Size size;
    private final double work;
    private final BoardGenerator boards;
    private final MovePositions places;
    private final int most;
    private final List<Maker> makers = new ArrayList<>();

    CaseMakers(Problem problem, TestSizes sizes, BoardGenerator boards) {
        this.problem = problem;
        this.sizes = sizes;
        this.boards = boards;
        size = boards.size();
        facts = sizes.of(size);
        work = facts.work();
        places = MovePositions.of(boards.puzzle(), size);
        most = problem.format().colours() - 1;
    }

    List<Maker> all() {
        MoveBounds wires = problem.format().wires();
        if (wires != null) {
            return wired(wires.kinds(size.cells()));
        }
        if (problem.format().hasNoBoard()) {
            return List.of(boards::any);
        }
        if (facts.isHard()) {
            return withFewPresses();
        }
        boolean hasHeavyCases = work > size.cells()
                || (problem.format().hasChoiceOfGoal() && problem.answers().asksMinimum());
        if (hasHeavyCases) {
            makers.addAll(extremes(this::fullWhereForced, this::climbing));
            makers.addAll(List.of(boards::any, boards::solvable));
        } else {
            makers.addAll(extremes(boards::any, boards::solvable));
        }
        addNearMisses();
        if (size.cells() <= LONG || size.equals(problem.format().bounds().smallest())) {
            addColourings();
            addFigures();
            addRandom((int) Math.max(1, Math.min(Math.min(MOST_ROUNDS, boards.count() / 4), WORK / work / 4)));
        }
        for (int draw = 0; draw < DRAWS_OF_HOLES && !problem.format().hole().isEmpty(); draw++) {
            makers.add(this::solvableWithHoles);
            makers.add(this::nearMissWithHoles);
        }
        if (sizes.isSwept(size)) {
            addLeftovers();
        }
        return makers;
    }

    /** Returns the five plainest cases of any size, the quickest first, and then these two. */
    private List<Maker> extremes(Maker sixth, Maker seventh) {
        return List.of(
                this::everyMove,
                wrongAt(cell -> cell == size.cells() - 1),
                this::allWrong,
                this::alreadySolved,
                boards::solvable,
                sixth,
                seventh);
    }

    /**
     * Returns the makers for a size at which a random board may be beyond proof. A board that is a few presses from its
     * goal is proven quickly, however many solutions it has.
     */
    private List<Maker> withFewPresses() {
        makers.addAll(List.of(
                boards::solvable,
                this::alreadySolved,
                boards::any,
                withPresses(FEW_PRESSES - 1),
                withPresses(FEW_PRESSES),
                onePress(places.first()),
                onePress(places.last()),
                this::allWrong));
        problem.answers()
                .mostMoves()
                .ifPresent(limit -> makers.addAll(List.of(withPresses(limit), withPresses(limit + 1L))));
        return makers;
    }

    /** The makers of {@link #brief} for each kind of wires. Each draws wires of its own. */
    private List<Maker> wired(List<Function<Random, DeclaredMoves>> kinds) {
        ProblemFormat format = problem.format();
        List<Maker> all = new ArrayList<>();
        int count = format.hasNoBoard() ? DRAWS_OF_WIRES : brief().size();
        for (Function<Random, DeclaredMoves> kind : kinds) {
            IntStream.range(0, count)
                    .forEach(maker -> all.add(random -> {
                        BoardGenerator own = format.boards(size, kind.apply(random));
                        return new CaseMakers(problem, sizes, own)
                                .brief()
                                .get(maker)
                                .apply(random);
                    }));
        }
        return all;
    }

    /** As many makers whatever the wires are. */
    private List<Maker> brief() {
        int last = size.cells() - 1;
        makers.addAll(extremes(boards::any, boards::solvable));
        IntStream.of(last, last - 1, places.last() + 1, (places.last() + last + 1) / 2)
                .forEach(cell -> makers.add(nearMissAt(new Range(0, last).nearest(cell))));
        makers.add(pressing(number -> number == places.last()));
        makers.add(pressing(number -> number == places.first() || number == places.last()));
        addRandom(1);
        if (sizes.isSwept(size)) {
            addLeftovers();
        }
        return makers;
    }

    /** Cases that would have an answer but for one of the cells that a sweep leaves to be checked. */
    private void addNearMisses() {
        IntStream.of(size.cells() - 1, size.cells() - 2, size.cells() - size.columns(), size.columns() - 1)
                .filter(cell -> cell >= 0)
                .distinct()
                .forEach(cell -> makers.add(nearMissAt(cell)));
    }

    /** Adds cases that leave a sweep with one wrong cell near an edge, or with cells that cancel out. */
    private void addLeftovers() {
        int columns = size.columns();
        int aboveLast = size.cells() - 1 - columns;
        if (size.rows() > 2 && columns > 2) {
            IntStream.of(aboveLast, aboveLast - 1, aboveLast + 1 - columns, columns - 2)
                    .forEach(cell -> makers.add(nearMissAt(cell)));
        }
        makers.add(this::cancellingLeftovers);
    }

    /** Cases for each goal colour; or for targets that are mostly of one colour. */
    private void addColourings() {
        for (int goal : problem.format().goalColours()) {
            makers.add(allOfColour(goal));
            makers.add(scrambledFromColour(goal));
        }
        for (int colour : boards.hasTarget() ? List.of(0, most) : List.<Integer>of()) {
            makers.add(mostlyWrongWithTargetMostly(colour));
        }
    }

    /** Cases whose presses have a shape. */
    private void addFigures() {
        IntStream.of(places.first(), places.topRight(), places.bottomLeft(), places.last())
                .distinct()
                .forEach(corner -> makers.add(onePress(corner)));
        makers.add(pressing(number -> number == places.first() || number == places.last()));
        makers.add(pressing(number -> number <= places.topRight()));
        makers.add(wrongAt(cell -> cell == 0));
        makers.add(wrongAt(cell -> cell >= size.cells() - size.columns()));
        makers.add(pressing(number -> number <= places.topRight() || number >= places.bottomLeft()));
        for (int draw = 0; draw < (work > size.cells() ? 4 : 1) && size.rows() > 1; draw++) {
            makers.add(withTop(place -> 0, random -> 0.4));
            makers.add(withTop(place -> most, random -> 0.4));
        }
        // The top row decides all other presses, so a program that skips one is wrong on a board that needs it.
        double tops = Math.pow(most + 1, places.width());
        boolean eachTop = problem.format().framing().hasManyCases()
                && size.equals(problem.format().bounds().largest());
        IntStream.range(0, eachTop && tops <= MOST_TOP_ROWS ? (int) tops : 0).forEach(top -> {
            IntUnaryOperator digit = place -> top / (int) Math.pow(most + 1, place) % (most + 1);
            makers.add(withTop(digit, random -> 0));
            makers.add(withTop(digit, random -> random.nextDouble() / 2));
        });
    }

    private void addRandom(int rounds) {
        for (int round = 0; round < rounds; round++) {
            long presses = boards.mostMoves() * (2L * round + 1) / (2L * rounds);
            makers.add(boards::solvable);
            makers.add(withPresses(presses));
            makers.add(this::nearMissAnywhere);
            makers.add(boards::solvable);
        }
        for (int draw = 0; draw < 4 * rounds && problem.answers().mostMoves().isPresent(); draw++) {
            long presses = problem.answers().limit() - 1L + draw % 3;
            makers.add(withPresses(presses));
        }
    }

    private Setup everyMove(Random random) {
        return boards.solvedBy(number -> most, boards.hasTarget() ? boards.board(cell -> 0) : boards.goal(random));
    }

    private Setup allWrong(Random random) {
        return boards.wrongAt(cell -> true, boards.goal(random));
    }

    private Setup alreadySolved(Random random) {
        return boards.solvedBy(number -> 0, boards.goal(random));
    }

    private Setup nearMissAnywhere(Random random) {
        return nearMiss(random.nextInt(size.cells()), random);
    }

    private Setup solvableWithHoles(Random random) {
        return CasesWithHoles.solvable(boards, problem.answers().limit(), random);
    }

    private Setup nearMissWithHoles(Random random) {
        return CasesWithHoles.nearMiss(boards, problem.answers().limit(), random);
    }

    /**
     * Makes a case that leaves a sweep with the last 2x2 cells wrong, or the last two of a row. They are one colour too
     * high and one too low by turns, like a chessboard, so every row and column has the right sum.
     */
    private Setup cancellingLeftovers(Random random) {
        IntUnaryOperator error = cell -> {
            int up = size.rows() - 1 - cell / size.columns();
            int left = size.columns() - 1 - cell % size.columns();
            return up > 1 || left > 1 ? 0 : up == left ? 1 : -1;
        };
        Board drawn = boards.goal(random);
        // A cell of a target gets a colour that leaves room for its error. So does the middle colour of a uniform goal.
        Board goal = boards.board(cell -> {
            if (boards.hasTarget()) {
                return error.applyAsInt(cell) == 0 ? drawn.state(cell) : error.applyAsInt(cell) > 0 ? 0 : 1;
            }
            return problem.format().hasChoiceOfGoal() ? 1 : drawn.state(cell);
        });
        Board swept = boards.board(cell -> Math.floorMod(goal.state(cell) + error.applyAsInt(cell), most + 1));
        boolean hasLimit = problem.answers().mostMoves().isPresent();
        Setup setup = boards.solvedBy(number -> hasLimit ? 0 : random.nextInt(most + 1), swept);
        return boards.hasTarget() ? setup.withTarget(goal.toString()) : setup;
    }

    private Maker allOfColour(int colour) {
        return random -> boards.solvedBy(number -> 0, boards.board(cell -> colour));
    }

    private Maker scrambledFromColour(int colour) {
        return random -> boards.solvedBy(number -> random.nextInt(most + 1), boards.board(cell -> colour));
    }

    /** Nineteen cells in twenty are wrong, and three in four of the target have this colour. */
    private Maker mostlyWrongWithTargetMostly(int colour) {
        return random -> boards.wrongAt(
                cell -> random.nextInt(20) > 0, boards.board(cell -> random.nextInt(4) > 0 ? colour : most - colour));
    }

    private Maker onePress(int place) {
        return random -> boards.solvedBy(number -> number == place ? 1 : 0, boards.goal(random));
    }

    private Maker withPresses(long count) {
        return random -> boards.withPresses(count, random);
    }

    private Maker nearMissAt(int cell) {
        return random -> nearMiss(cell, random);
    }

    /** Presses the top row as given, and each place below it with the chance that {@code density} draws. */
    private Maker withTop(IntUnaryOperator top, ToDoubleFunction<Random> density) {
        return random -> withTop(top, density.applyAsDouble(random), random);
    }

    private Maker pressing(IntPredicate numbers) {
        return random -> boards.solvedBy(number -> numbers.test(number) ? most : 0, boards.goal(random));
    }

    private Maker wrongAt(IntPredicate cells) {
        return random -> boards.wrongAt(cells, boards.goal(random));
    }

    /** Only a case with an answer shows which presses a program tries, so those below the top stop at most-moves. */
    private Setup withTop(IntUnaryOperator top, double density, Random random) {
        int[] spare = {
            problem.answers().limit()
                    - IntStream.range(0, places.width()).map(top).sum()
        };
        double chance = Math.min(density, (double) spare[0] / size.cells());
        IntUnaryOperator presses = number -> {
            if (number <= places.topRight()) {
                return top.applyAsInt(number - places.first());
            }
            int here = random.nextDouble() < chance ? Math.min(spare[0], 1 + random.nextInt(most)) : 0;
            spare[0] -= here;
            return here;
        };
        return boards.solvedBy(presses, boards.goal(random));
    }

    private Setup nearMiss(int cell, Random random) {
        // A random solvable case is past a tight most-moves, and so near to nothing that has an answer.
        int limit = problem.answers().limit();
        Setup solvable = limit < boards.mostMoves() / 2 ? boards.withPresses(limit, random) : boards.solvable(random);
        return BoardGenerator.advanced(problem.puzzle(), solvable, cell, 1 + random.nextInt(most));
    }

    /** The most presses wherever all solutions agree. Elsewhere another solution would undo them, so chance decides. */
    private Setup fullWhereForced(Random random) {
        Instance solved = problem.puzzle().read(alreadySolved(random));
        List<int[]> some = solved.everySolution().limit(Long.SIZE).toList();
        IntPredicate forced = number -> some.stream().allMatch(solution -> solution[number] == some.get(0)[number]);
        return boards.solvedBy(number -> forced.test(number) ? most : random.nextInt(most + 1), boards.goal(random));
    }

    private Setup climbing(Random random) {
        int patience = (int) Math.min(Math.min(MOST_PATIENCE, boards.count()), 4 * WORK / work / size.cells());
        return boards.climb(boards.mostMoves(), patience, random);
    }
}
