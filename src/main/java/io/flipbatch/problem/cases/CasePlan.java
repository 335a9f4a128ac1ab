package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Lists the kinds of board to generate at one board size, such as "already solved" and "every cell wrong". {@link
 * CaseGenerator} makes the boards, and new tests are later chosen from them.
 *
 * <p>The order matters, because a board's random seed depends on its position in the list. Inserting or moving an entry
 * changes the tests that users get.
 */
final class CasePlan {
    /**
     * The first boards planned for each size, up to this many, count as its extreme cases. An example is a board that
     * is already solved.
     */
    static final int EXTREMES = 7;

    /** Even a huge board is quick to solve if it needs at most this many presses. */
    static final int FEW_PRESSES = 3;

    /** Solving all the random boards of one size should take at most about this many steps. */
    private static final double STEP_BUDGET = 1 << 21;

    /**
     * The most rounds of random boards for one board size. {@link #addRandomBoards} adds at least four boards in each
     * round.
     */
    private static final int MOST_ROUNDS = 24;

    /** Only a few boards are generated at sizes with more cells than this, because such boards are slow to solve. */
    private static final int MANY_CELLS = 10_000;

    /** The search for a board that needs many moves stops after this many tries in a row without an improvement. */
    private static final int MOST_PATIENCE = 300;

    /** If the top row can be pressed in at most this many ways, a test board is generated for each way. */
    private static final int MOST_TOP_ROWS = 256;

    /** The number of random graphs to generate for each shape, such as a star, if the input has no start board. */
    private static final int GRAPHS_PER_SHAPE = 8;

    /** The number of solvable boards with holes (missing cells) to generate at each board size. */
    private static final int BOARDS_WITH_HOLES = 8;

    private final Problem problem;
    private final ProblemFormat format;
    private final AnalysedSize analysis;
    private final Size size;
    private final int lastCell;
    private final List<Function<CaseGenerator, Setup>> kinds = new ArrayList<>();

    CasePlan(AnalysedSize analysis) {
        this.analysis = analysis;
        problem = analysis.problem();
        format = problem.format();
        size = analysis.boards().size();
        lastCell = size.cells() - 1;
        if (format.hasNoBoard()) {
            kinds.addAll(
                    Collections.nCopies(format.moveBounds() == null ? 1 : GRAPHS_PER_SHAPE, CaseGenerator::anyBoard));
        } else if (format.moveBounds() != null) {
            planForMovesInInput();
        } else if (analysis.isVerySlow()) {
            planForVerySlowSize();
        } else {
            planForOrdinarySize();
        }
    }

    /**
     * Returns one function for each planned board. Calling the function generates the board.
     *
     * <p>If the input contains a graph, each kind of board is generated on several graphs, such as a path and a star.
     * Likewise, if the input says that a move flips K cells, each kind is generated for several values of K.
     */
    List<Function<Random, Setup>> generators() {
        List<Function<Random, Setup>> generators = new ArrayList<>();
        MoveBounds moveBounds = format.moveBounds();
        if (moveBounds == null) {
            kinds.forEach(kind -> generators.add(random -> generate(kind, analysis.boards(), random)));
            return generators;
        }
        for (Function<Random, DeclaredMoves> moves : moveBounds.kinds(size.cells())) {
            kinds.forEach(kind ->
                    generators.add(random -> generate(kind, format.boards(size, moves.apply(random)), random)));
        }
        return generators;
    }

    private Setup generate(Function<CaseGenerator, Setup> kind, BoardGenerator boards, Random random) {
        return kind.apply(new CaseGenerator(problem, boards, random));
    }

    private void planForOrdinarySize() {
        addExtremes();
        // The tests need boards with long solutions. Such boards are rare if the player can choose the shortest of
        // several solutions, or the nearest of several goals. So try two special ways to make one.
        if (analysis.comparesSolutions()
                || (format.hasChoiceOfGoal() && problem.answers().asksMinimum())) {
            double affordableTries = 4 * STEP_BUDGET / analysis.steps() / size.cells();
            int patience =
                    (int) Math.min(Math.min(MOST_PATIENCE, analysis.boards().count()), affordableTries);
            kinds.add(CaseGenerator::pressingUnavoidableSwitches);
            kinds.add(make -> make.boards.searchForMinimum(make.boards.mostMoves(), patience, make.random));
        }
        kinds.add(CaseGenerator::anyBoard);
        kinds.add(CaseGenerator::solvable);
        // A buggy program may forget to check the last cell of a row or column. To expose this bug, take a solvable
        // board and change one cell on its right or bottom edge.
        IntStream.of(lastCell, lastCell - 1, size.cells() - size.columns(), size.columns() - 1)
                .filter(cell -> cell >= 0)
                .distinct()
                .forEach(cell -> kinds.add(make -> make.solvableExceptAt(cell)));
        if (size.cells() <= MANY_CELLS || size.equals(format.bounds().smallest())) {
            addGoalColours();
            addPatterns();
            addTopRows();
            double mostBoards = Math.min(analysis.boards().count(), STEP_BUDGET / analysis.steps());
            addRandomBoards((int) Math.max(1, Math.min(MOST_ROUNDS, mostBoards / 4)));
        }
        for (int draw = 0; draw < BOARDS_WITH_HOLES && !format.hole().isEmpty(); draw++) {
            kinds.add(CaseGenerator::solvableWithHoles);
            kinds.add(CaseGenerator::almostSolvableWithHoles);
        }
        addTrapsForGreedyPrograms();
    }

    /**
     * Plans the boards for a size at which a random board is too slow to solve. Most of them need only a few presses.
     */
    private void planForVerySlowSize() {
        kinds.add(CaseGenerator::solvable);
        kinds.add(CaseGenerator::alreadySolved);
        kinds.add(CaseGenerator::anyBoard);
        kinds.add(make -> make.randomPresses(FEW_PRESSES - 1));
        kinds.add(make -> make.randomPresses(FEW_PRESSES));
        kinds.add(make -> make.onePressAt(make.positions.first()));
        kinds.add(make -> make.onePressAt(make.positions.last()));
        kinds.add(CaseGenerator::allWrong);
        if (problem.answers().mostMoves().isPresent()) {
            kinds.add(make -> make.randomPresses(problem.answers().limit()));
            kinds.add(make -> make.randomPresses(problem.answers().limit() + 1L));
        }
    }

    /** Adds the start boards for a problem whose input defines the moves, as in "a move flips K neighbouring cells". */
    private void planForMovesInInput() {
        addExtremes();
        kinds.add(CaseGenerator::anyBoard);
        kinds.add(CaseGenerator::solvable);
        kinds.add(make -> make.solvableExceptAt(lastCell));
        kinds.add(make -> make.solvableExceptAt(Math.max(0, lastCell - 1)));
        kinds.add(make -> make.solvableExceptAt(Math.min(lastCell, make.positions.last() + 1)));
        kinds.add(make -> make.solvableExceptAt(Math.min(lastCell, (make.positions.last() + size.cells()) / 2)));
        kinds.add(make -> make.pressing(number -> number == make.positions.last()));
        kinds.add(CaseGenerator::pressingFirstAndLast);
        addRandomBoards(1);
        addTrapsForGreedyPrograms();
    }

    private void addExtremes() {
        kinds.add(CaseGenerator::pressingEverySwitch);
        kinds.add(make -> make.wrongAt(cell -> cell == lastCell));
        kinds.add(CaseGenerator::allWrong);
        kinds.add(CaseGenerator::alreadySolved);
        kinds.add(CaseGenerator::solvable);
    }

    /** Adds boards for each possible final colour. They catch a program that always aims for the same colour. */
    private void addGoalColours() {
        for (int colour : format.goalColours()) {
            kinds.add(make -> make.allOfColour(colour));
            kinds.add(make -> make.scrambledFromColour(colour));
        }
        if (analysis.boards().hasTarget()) {
            kinds.add(make -> make.targetMostlyOfColour(0));
            kinds.add(make -> make.targetMostlyOfColour(format.colours() - 1));
        }
    }

    /** Adds boards whose presses or wrong cells form a simple pattern, such as one corner or the whole top row. */
    private void addPatterns() {
        MovePositions positions = analysis.positions();
        IntStream.of(positions.first(), positions.topRight(), positions.bottomLeft(), positions.last())
                .distinct()
                .forEach(corner -> kinds.add(make -> make.onePressAt(corner)));
        kinds.add(CaseGenerator::pressingFirstAndLast);
        kinds.add(make -> make.pressing(number -> number <= positions.topRight()));
        kinds.add(make -> make.wrongAt(cell -> cell == 0));
        kinds.add(make -> make.wrongAt(cell -> cell >= size.cells() - size.columns()));
        kinds.add(make -> make.pressing(number -> number <= positions.topRight() || number >= positions.bottomLeft()));
    }

    /**
     * Adds boards that need particular presses in the top row. A typical Lights Out program tries every way to press
     * the top row. These boards catch a program that skips one of the ways.
     */
    private void addTopRows() {
        int colours = format.colours();
        for (int draw = 0; draw < (analysis.comparesSolutions() ? 4 : 1) && size.rows() > 1; draw++) {
            kinds.add(make -> make.pressingTopRow(column -> 0, 0.4));
            kinds.add(make -> make.pressingTopRow(column -> colours - 1, 0.4));
        }
        double ways = Math.pow(colours, analysis.positions().width());
        if (ways <= MOST_TOP_ROWS
                && format.framing().hasManyCases()
                && size.equals(format.bounds().largest())) {
            for (int way : IntStream.range(0, (int) ways).toArray()) {
                IntUnaryOperator digitOfWay = column -> way / (int) Math.pow(colours, column) % colours;
                kinds.add(make -> make.pressingTopRow(digitOfWay, 0));
                kinds.add(make -> make.pressingTopRow(digitOfWay, make.random.nextDouble() / 2));
            }
        }
    }

    /**
     * Adds random boards, from lightly to heavily scrambled. If the problem has a move limit, such as 6, it also adds
     * boards that are scrambled with 5, 6 and 7 presses.
     */
    private void addRandomBoards(int rounds) {
        for (long round : IntStream.range(0, rounds).toArray()) {
            kinds.add(CaseGenerator::solvable);
            kinds.add(make -> make.randomPresses(make.boards.mostMoves() * (2 * round + 1) / (2L * rounds)));
            kinds.add(make -> make.solvableExceptAt(make.random.nextInt(size.cells())));
            kinds.add(CaseGenerator::solvable);
        }
        for (int draw = 0; draw < 4 * rounds && problem.answers().mostMoves().isPresent(); draw++) {
            long presses = problem.answers().limit() - 1L + draw % 3;
            kinds.add(make -> make.randomPresses(presses));
        }
    }

    /**
     * Adds boards that catch a careless greedy program. Such a program fixes cells from the top left, but forgets to
     * check the cells at the bottom and right edges. Each board is made so that some of those cells stay wrong.
     */
    private void addTrapsForGreedyPrograms() {
        if (!GreedyResult.isPossible(analysis)) {
            return;
        }
        int columns = size.columns();
        int aboveLast = lastCell - columns;
        if (size.rows() > 2 && columns > 2) {
            IntStream.of(aboveLast, aboveLast - 1, aboveLast + 1 - columns, columns - 2)
                    .forEach(cell -> kinds.add(make -> make.solvableExceptAt(cell)));
        }
        kinds.add(CaseGenerator::wrongCornerWithRightSums);
    }
}
