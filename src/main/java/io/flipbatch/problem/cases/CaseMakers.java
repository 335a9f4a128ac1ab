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
 * Lists the generators of test cases for one board size. Each generator, called a maker, produces one kind of board,
 * such as "already solved" or "only the last cell is wrong". {@link CandidateCases} runs the makers, and tests are then
 * chosen from the results. So a maker only has to make a useful board likely, not certain.
 *
 * <p>The index of a maker in the list seeds its random generator. So inserting or moving a maker changes the generated
 * tests.
 */
final class CaseMakers {
    /**
     * The number of generators that make extreme boards, such as an already solved board. They come first in the list
     * of generators.
     */
    static final int EXTREMES = 7;

    /** If a board can be solved in this many presses, the solver finds its shortest solution quickly at any size. */
    static final int FEW_PRESSES = 3;

    /**
     * Limits how many random boards of one size are generated. Solving all of them should take at most about this many
     * steps, as estimated by {@link SizeFacts#work}.
     */
    private static final double WORK_BUDGET = 1 << 21;

    /**
     * Limits the number of random boards of one size. They are generated in rounds of four boards, and this is the most
     * rounds.
     */
    private static final int MOST_ROUNDS = 24;

    /**
     * Boards with more cells than this are slow to generate and solve. So simple patterns and most random boards are
     * skipped at such sizes. Smaller boards catch the same mistakes.
     */
    private static final int MOST_CELLS_FOR_ALL_MAKERS = 10_000;

    /** The search for a case that needs many moves stops after this many steps in a row without an improvement. */
    private static final int MOST_PATIENCE = 300;

    /**
     * If the top row can be pressed in at most this many ways, a test board is generated for each way. These boards
     * catch a program that should try every way to press the top row, but skips one.
     */
    private static final int MOST_TOP_ROWS = 256;

    /**
     * The number of random graphs to generate for each shape, such as a path or a star. It applies to problems whose
     * cases consist only of a graph, without a start board.
     */
    private static final int DRAWS_PER_GRAPH_SHAPE = 8;

    /**
     * The number of solvable boards with random holes (missing cells) to generate for each board size, if the problem
     * allows holes. The same number of possibly unsolvable boards is generated too.
     */
    private static final int DRAWS_OF_HOLES = 8;

    /** A generator of one kind of test case. It returns the case's input, and does not compute the answer. */
    interface Maker extends Function<Random, Setup> {}

    private final Problem problem;
    private final TestSizes sizes;
    private final SizeFacts facts;
    private final Size size;
    private final double work;
    private final BoardGenerator boards;
    private final MovePositions positions;
    /**
     * The largest useful number of presses of one switch. With K colours it is K - 1, since K presses change nothing.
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

    /**
     * Returns all case generators for this board size. The generators of extreme boards come first. Call it only once.
     */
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
        // Decide whether a board that needs many moves must be searched for. Usually no search is needed: pressing
        // every switch of a solved board gives such a board. But if a board can be solved in several ways, or has
        // several goals, there may be a much shorter way back.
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

    /**
     * Returns seven generators of extreme boards, such as "every cell is wrong" and "already solved". The first five
     * are the same for every board size, and the caller supplies the last two.
     */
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
     * Returns the case generators for a board size at which the solver may be too slow to find the shortest solution of
     * a random board. Most of them make boards that need only a few presses, because such boards are solved quickly.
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
     * Returns the case generators for a problem whose input defines the moves, for example as a graph. For a graph,
     * each element of {@code kinds} makes one shape, such as a path or a star. Every shape is combined with every kind
     * of start board from {@link #basicMakers}.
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
     * Returns the generators of start boards for a case whose moves, such as its graph, have already been chosen. The
     * list must have the same length for every graph, because the caller picks an index in it before choosing the
     * graph.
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
     * Adds boards that catch a program with an incomplete final check. Each board is a solvable board with one cell
     * changed. That cell is in a corner or next to the last cell, where a program that works from the top left may
     * forget to look.
     */
    private void addNearMisses() {
        IntStream.of(size.cells() - 1, size.cells() - 2, size.cells() - size.columns(), size.columns() - 1)
                .filter(cell -> cell >= 0)
                .distinct()
                .forEach(cell -> makers.add(nearMissAt(cell)));
    }

    /**
     * Adds boards that catch a greedy program with a faulty final check. Such a program fixes cells one by one from the
     * top left, and must then check the cells that it could not fix. The added boards leave either one wrong cell near
     * an edge, or several wrong cells whose colours have the right sum.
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
     * Adds boards that catch a program which favours one colour. For each colour that can be the goal, it adds a solved
     * board and a scrambled board. If each case has its own target board, it adds targets that are mostly of one
     * colour.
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
        // Generate boards for every way to press the top row, if a file can hold many cases. Programs usually try each
        // top row, and then fix every row by pressing the row below it. A program that skips one top row fails only on
        // a board that needs exactly that top row.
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
     * Adds {@code 4 * rounds} random cases, ranging from lightly to heavily scrambled boards. If the problem has a move
     * limit, such as 6, it also adds boards scrambled with about that many presses: 5, 6 and 7.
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

    /** Makes a case that can be solved by pressing every switch once, or K - 1 times if there are K colours. */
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
     * Makes a board that catches a program which compares sums of colours instead of single cells. After the program
     * has greedily fixed all the cells that it can, the bottom-right 2x2 cells are still wrong. Their colours are off
     * by +1 and -1 in a chessboard pattern, so every row and column has the right sum. On a single row, the last two
     * cells are wrong.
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
        // The errors of +1 and -1 must cancel out in a sum, so a colour must not wrap around, as 0 - 1 would. So the
        // goal gets colour 0 where the error is +1, and colour 1 where the error is -1. If the goal must be all one
        // colour and any colour is accepted, colour 1 is used.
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
     * Returns a generator of cases whose target board has the given colour in about 75% of its cells. The start board
     * differs from the target in about 95% of the cells.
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
     * Returns a generator of boards that have a solution with the given presses in the top row. The presses in the
     * other rows are random.
     *
     * @param top gives the number of presses for each position in the top row
     * @param density gives, once for each board, the probability that a switch in another row is pressed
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
     * Makes a board that has a solution with the given presses in the top row, and random presses in the other rows.
     * The board is meant to catch a program that never tries this top row. That works only if the board is solvable, so
     * the presses stay within the problem's move limit.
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
     * Makes a board that is likely to need many moves. Some switches are "forced": every solution of a board presses
     * them equally often, so no shortcut avoids them. The board is scrambled by pressing each forced switch as often as
     * possible, and the other switches at random.
     */
    private Setup pressingAllForcedSwitches(Random random) {
        Instance solved = problem.puzzle().read(alreadySolved(random));
        List<int[]> sample = solved.everySolution().limit(Long.SIZE).toList();
        IntPredicate forced = number -> sample.stream().allMatch(solution -> solution[number] == sample.get(0)[number]);
        return boards.solvedBy(
                number -> forced.test(number) ? mostPresses : random.nextInt(mostPresses + 1), boards.goal(random));
    }

    /**
     * Searches for a board whose shortest solution is long. It uses hill climbing, which changes a board step by step.
     */
    private Setup hillClimbed(Random random) {
        int patience = (int) Math.min(Math.min(MOST_PATIENCE, boards.count()), 4 * WORK_BUDGET / work / size.cells());
        return boards.searchForMinimum(boards.mostMoves(), patience, random);
    }
}
