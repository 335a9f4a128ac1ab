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
 * Lists the ways to make cases of one board size, for {@link CandidateCases}. Together the makers should give a case
 * for every {@link Requirement} that this size can meet. A maker guarantees nothing: each requirement checks the cases
 * for itself.
 *
 * <p>The index of a maker in the list seeds its random generator. So inserting or moving a maker changes the generated
 * tests.
 */
final class CaseMakers {
    /** The first this many makers give the extreme cases, such as a solved board. See {@link #extremes}. */
    static final int EXTREMES = 7;

    /** The minimum of a case that needs at most this many presses can be proven quickly, at any board size. */
    static final int FEW_PRESSES = 3;

    /** The budget for solving all random cases of one board size, in the units of {@link SizeFacts#work}. */
    private static final double WORK_BUDGET = 1 << 21;

    /** Each round makes four random cases, so a board size that is cheap to solve gets about a hundred of them. */
    private static final int MOST_ROUNDS = 24;

    /**
     * A board with more cells than this gets only the basic cases, because a smaller board finds other mistakes sooner.
     */
    private static final int MOST_CELLS_FOR_ALL_MAKERS = 10_000;

    /** The search for a case that needs many moves stops after this many steps in a row without an improvement. */
    private static final int MOST_PATIENCE = 300;

    /** If the top row can be pressed in at most this many ways, cases are made for each of those ways. */
    private static final int MOST_TOP_ROWS = 256;

    /** In some graph problems a case has links but no board. Each shape of graph is then drawn this many times. */
    private static final int DRAWS_PER_GRAPH_SHAPE = 8;

    /** If boards may have holes (missing cells), this many pairs of cases with random holes are made for each size. */
    private static final int DRAWS_OF_HOLES = 8;

    /** Makes one unsolved case from the random numbers that it is given. */
    interface Maker extends Function<Random, Setup> {}

    private final Problem problem;
    private final TestSizes sizes;
    private final SizeFacts facts;
    private final Size size;
    private final double work;
    private final BoardGenerator boards;
    private final MovePositions positions;
    /**
     * The most often that pressing one switch is useful. With K colours it is K - 1, since K presses change nothing.
     */
    private final int mostPresses;

    private final List<Maker> makers = new ArrayList<>();

    CaseMakers(Problem problem, TestSizes sizes, BoardGenerator boards) {
        this.problem = problem;
        this.sizes = sizes;
        this.boards = boards;
        size = boards.size();
        facts = sizes.of(size);
        work = facts.work();
        positions = MovePositions.of(boards.puzzle(), size);
        mostPresses = problem.format().colours() - 1;
    }

    /** Returns all makers for this board size, starting with the makers of the extreme cases. Call it only once. */
    List<Maker> all() {
        MoveBounds moveBounds = problem.format().moveBounds();
        if (moveBounds != null) {
            return withDeclaredMoves(moveBounds.kinds(size.cells()));
        }
        if (problem.format().hasNoBoard()) {
            return List.of(boards::any);
        }
        if (facts.isHard()) {
            return withFewPresses();
        }
        // If a board has several solutions or several goals, pressing every switch does not give the hardest case,
        // because another solution is shorter. Cases that need many moves must then be searched for.
        boolean needsSearchForHardCases = work > size.cells()
                || (problem.format().hasChoiceOfGoal() && problem.answers().asksMinimum());
        if (needsSearchForHardCases) {
            makers.addAll(extremes(this::pressingAllForcedSwitches, this::hillClimbed));
            makers.addAll(List.of(boards::any, boards::solvable));
        } else {
            makers.addAll(extremes(boards::any, boards::solvable));
        }
        addNearMisses();
        if (size.cells() <= MOST_CELLS_FOR_ALL_MAKERS
                || size.equals(problem.format().bounds().smallest())) {
            addColourings();
            addPatterns();
            addRandom((int) Math.max(1, Math.min(Math.min(MOST_ROUNDS, boards.count() / 4), WORK_BUDGET / work / 4)));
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

    /** Returns the makers of the extreme cases: five that suit every board size, and then the two given makers. */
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
     * Returns the makers for a board size at which the minimum of a random board may be too hard to prove. A board that
     * is a few presses from its goal is proven quickly, however many solutions it has.
     */
    private List<Maker> withFewPresses() {
        makers.addAll(List.of(
                boards::solvable,
                this::alreadySolved,
                boards::any,
                withPresses(FEW_PRESSES - 1),
                withPresses(FEW_PRESSES),
                onePress(positions.first()),
                onePress(positions.last()),
                this::allWrong));
        problem.answers()
                .mostMoves()
                .ifPresent(limit -> makers.addAll(List.of(withPresses(limit), withPresses(limit + 1L))));
        return makers;
    }

    /**
     * Returns the makers for a problem in which each case declares its own moves, such as a window length or a graph.
     * Each of the {@code kinds} draws one kind of moves, and is combined with every maker of {@link #basicMakers}.
     */
    private List<Maker> withDeclaredMoves(List<Function<Random, DeclaredMoves>> kinds) {
        ProblemFormat format = problem.format();
        List<Maker> all = new ArrayList<>();
        int count = format.hasNoBoard() ? DRAWS_PER_GRAPH_SHAPE : basicMakers().size();
        for (Function<Random, DeclaredMoves> kind : kinds) {
            IntStream.range(0, count)
                    .forEach(maker -> all.add(random -> {
                        BoardGenerator boardsWithMoves = format.boards(size, kind.apply(random));
                        List<Maker> shortList = new CaseMakers(problem, sizes, boardsWithMoves).basicMakers();
                        return shortList.get(maker).apply(random);
                    }));
        }
        return all;
    }

    /**
     * Returns a short list of makers. Its length does not depend on the moves that a case declares, so an index into
     * the list is valid for any moves.
     */
    private List<Maker> basicMakers() {
        int last = size.cells() - 1;
        makers.addAll(extremes(boards::any, boards::solvable));
        IntStream.of(last, last - 1, positions.last() + 1, (positions.last() + last + 1) / 2)
                .forEach(cell -> makers.add(nearMissAt(new Range(0, last).nearest(cell))));
        makers.add(pressing(number -> number == positions.last()));
        makers.add(pressing(number -> number == positions.first() || number == positions.last()));
        addRandom(1);
        if (sizes.isSwept(size)) {
            addLeftovers();
        }
        return makers;
    }

    /**
     * Adds near misses, which are solvable boards with one cell changed. The changed cell is in a corner or at the end,
     * where a program that works from the top left must check its result.
     */
    private void addNearMisses() {
        IntStream.of(size.cells() - 1, size.cells() - 2, size.cells() - size.columns(), size.columns() - 1)
                .filter(cell -> cell >= 0)
                .distinct()
                .forEach(cell -> makers.add(nearMissAt(cell)));
    }

    /**
     * Adds cases that test the final check of a greedy program (see {@link Leftovers}). After its moves, one cell near
     * an edge is still wrong, or several cells are wrong in ways that cancel out in a sum.
     */
    private void addLeftovers() {
        int columns = size.columns();
        int aboveLast = size.cells() - 1 - columns;
        if (size.rows() > 2 && columns > 2) {
            IntStream.of(aboveLast, aboveLast - 1, aboveLast + 1 - columns, columns - 2)
                    .forEach(cell -> makers.add(nearMissAt(cell)));
        }
        makers.add(this::cancellingLeftovers);
    }

    /**
     * Adds cases for each colour that can be the goal. If a case gives its own target board, adds targets that are
     * mostly of one colour.
     */
    private void addColourings() {
        for (int goal : problem.format().goalColours()) {
            makers.add(allOfColour(goal));
            makers.add(scrambledFromColour(goal));
        }
        for (int colour : boards.hasTarget() ? List.of(0, mostPresses) : List.<Integer>of()) {
            makers.add(mostlyWrongWithTargetMostly(colour));
        }
    }

    /** Adds cases whose presses or wrong cells form a simple pattern, such as one corner or the whole top row. */
    private void addPatterns() {
        IntStream.of(positions.first(), positions.topRight(), positions.bottomLeft(), positions.last())
                .distinct()
                .forEach(corner -> makers.add(onePress(corner)));
        makers.add(pressing(number -> number == positions.first() || number == positions.last()));
        makers.add(pressing(number -> number <= positions.topRight()));
        makers.add(wrongAt(cell -> cell == 0));
        makers.add(wrongAt(cell -> cell >= size.cells() - size.columns()));
        makers.add(pressing(number -> number <= positions.topRight() || number >= positions.bottomLeft()));
        for (int draw = 0; draw < (work > size.cells() ? 4 : 1) && size.rows() > 1; draw++) {
            makers.add(withTopRow(place -> 0, random -> 0.4));
            makers.add(withTopRow(place -> mostPresses, random -> 0.4));
        }
        // The presses in the top row determine all other presses. A program that skips one top row fails only on a
        // board that needs that row. So if a file holds many cases, there is a board for every top row.
        double topRowCount = Math.pow(mostPresses + 1, positions.width());
        boolean wantsEveryTopRow = problem.format().framing().hasManyCases()
                && size.equals(problem.format().bounds().largest());
        IntStream.range(0, wantsEveryTopRow && topRowCount <= MOST_TOP_ROWS ? (int) topRowCount : 0)
                .forEach(top -> {
                    IntUnaryOperator digit = place -> top / (int) Math.pow(mostPresses + 1, place) % (mostPresses + 1);
                    makers.add(withTopRow(digit, random -> 0));
                    makers.add(withTopRow(digit, random -> random.nextDouble() / 2));
                });
    }

    /**
     * Adds four random cases for each round, with more presses in each later round. If the problem limits the number of
     * moves, also adds cases with one press fewer than the limit, exactly the limit, and one press more.
     */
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

    /** Makes a case that can be solved by pressing every switch as often as is useful. */
    private Setup everyMove(Random random) {
        return boards.solvedBy(
                number -> mostPresses, boards.hasTarget() ? boards.board(cell -> 0) : boards.goal(random));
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
     * Makes a case in which a greedy program (see {@link Leftovers}) is left with the last 2x2 cells wrong, or the last
     * two cells of a row. The cells are alternately one colour too high and one too low, like a chessboard, so every
     * row and column has the right sum.
     */
    private Setup cancellingLeftovers(Random random) {
        IntUnaryOperator error = cell -> {
            int rowsFromBottom = size.rows() - 1 - cell / size.columns();
            int columnsFromRight = size.columns() - 1 - cell % size.columns();
            if (rowsFromBottom > 1 || columnsFromRight > 1) {
                return 0;
            }
            return rowsFromBottom == columnsFromRight ? 1 : -1;
        };
        Board randomGoal = boards.goal(random);
        // An error must not wrap around, or the sums would differ. So a cell that will be too high gets the goal colour
        // 0, and a cell that will be too low gets colour 1. If any one colour is a goal, colour 1 is used.
        Board goal = boards.board(cell -> {
            if (boards.hasTarget()) {
                int offset = error.applyAsInt(cell);
                if (offset == 0) {
                    return randomGoal.state(cell);
                }
                return offset > 0 ? 0 : 1;
            }
            return problem.format().hasChoiceOfGoal() ? 1 : randomGoal.state(cell);
        });
        Board swept = boards.board(cell -> Math.floorMod(goal.state(cell) + error.applyAsInt(cell), mostPresses + 1));
        boolean hasLimit = problem.answers().mostMoves().isPresent();
        Setup setup = boards.solvedBy(number -> hasLimit ? 0 : random.nextInt(mostPresses + 1), swept);
        return boards.hasTarget() ? setup.withTarget(goal.toString()) : setup;
    }

    private Maker allOfColour(int colour) {
        return random -> boards.solvedBy(number -> 0, boards.board(cell -> colour));
    }

    private Maker scrambledFromColour(int colour) {
        return random -> boards.solvedBy(number -> random.nextInt(mostPresses + 1), boards.board(cell -> colour));
    }

    /**
     * Returns a maker of cases in which about 95% of the cells are wrong, and about 75% of the target has this colour.
     */
    private Maker mostlyWrongWithTargetMostly(int colour) {
        return random -> boards.wrongAt(
                cell -> random.nextInt(20) > 0,
                boards.board(cell -> random.nextInt(4) > 0 ? colour : mostPresses - colour));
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

    /**
     * Returns a maker of cases that are solved by the given presses in the top row and random presses below it. For
     * each case, {@code density} draws the probability that a switch below the top row is pressed.
     */
    private Maker withTopRow(IntUnaryOperator top, ToDoubleFunction<Random> density) {
        return random -> withTopRow(top, density.applyAsDouble(random), random);
    }

    private Maker pressing(IntPredicate numbers) {
        return random -> boards.solvedBy(number -> numbers.test(number) ? mostPresses : 0, boards.goal(random));
    }

    private Maker wrongAt(IntPredicate cells) {
        return random -> boards.wrongAt(cells, boards.goal(random));
    }

    /**
     * Makes a case from the given presses in the top row and random presses below it. The random presses stop at the
     * problem's move limit, because a case without an answer cannot show which top rows a program tries.
     */
    private Setup withTopRow(IntUnaryOperator top, double density, Random random) {
        int[] movesLeft = {
            problem.answers().limit()
                    - IntStream.range(0, positions.width()).map(top).sum()
        };
        double chance = Math.min(density, (double) movesLeft[0] / size.cells());
        IntUnaryOperator presses = number -> {
            if (number <= positions.topRight()) {
                return top.applyAsInt(number - positions.first());
            }
            int times = random.nextDouble() < chance ? Math.min(movesLeft[0], 1 + random.nextInt(mostPresses)) : 0;
            movesLeft[0] -= times;
            return times;
        };
        return boards.solvedBy(presses, boards.goal(random));
    }

    /** Makes a solvable case and then changes one cell, which often makes the case unsolvable. */
    private Setup nearMiss(int cell, Random random) {
        // If the problem allows few moves, a random solvable board would need too many. The board is then made from
        // exactly as many presses as the limit allows.
        int limit = problem.answers().limit();
        Setup solvable = limit < boards.mostMoves() / 2 ? boards.withPresses(limit, random) : boards.solvable(random);
        return BoardGenerator.advanced(problem.puzzle(), solvable, cell, 1 + random.nextInt(mostPresses));
    }

    /**
     * Makes a case that needs many moves. A switch on which all solutions agree is pressed as often as possible. The
     * other switches are pressed at random, because a different solution could avoid those presses anyway.
     */
    private Setup pressingAllForcedSwitches(Random random) {
        Instance solved = problem.puzzle().read(alreadySolved(random));
        List<int[]> sample = solved.everySolution().limit(Long.SIZE).toList();
        IntPredicate forced = number -> sample.stream().allMatch(solution -> solution[number] == sample.get(0)[number]);
        return boards.solvedBy(
                number -> forced.test(number) ? mostPresses : random.nextInt(mostPresses + 1), boards.goal(random));
    }

    /** Makes a case that needs many moves by hill climbing: the board is changed step by step to raise its minimum. */
    private Setup hillClimbed(Random random) {
        int patience = (int) Math.min(Math.min(MOST_PATIENCE, boards.count()), 4 * WORK_BUDGET / work / size.cells());
        return boards.searchForMinimum(boards.mostMoves(), patience, random);
    }
}
