package io.flipbatch.testset.program;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.RandomCases;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes an input on which a user's program fails as small as possible, for {@link CounterexampleSearch}. An input
 * consists of one or more cases, each of which is one board to solve.
 *
 * <p>The shrinker tries fewer cases, smaller boards, simpler moves (such as moves that flip fewer cells), and finally
 * fewer lit cells. It keeps each change after which the program still fails. {@link Trials#failure} always holds the
 * input that is being shrunk.
 */
final class Shrinker {
    /** Shrinking stops after this time, because the user is waiting and every attempt runs the program again. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(90);

    /**
     * The most boards of one size that are tried exhaustively, in the search for a smaller input on which the program
     * fails.
     */
    private static final int MOST_EXHAUSTIVE_CASES = 1024;

    /**
     * How many boards of each small size are tried at the very start, in the hope of finding a small failing input
     * quickly. A more thorough search follows later.
     */
    private static final int FIRST_DRAWS_PER_SMALL_SIZE = 2;

    private static final int DRAWS_PER_SMALL_SIZE = 24;

    /**
     * How many consecutive smaller sizes are considered each time a failing board is shortened. Several are needed
     * because some bugs show only on unsolvable boards, and not every size has such boards. In the puzzle with one row
     * of bulbs, only every third length does.
     */
    private static final int LONGEST_PERIOD = 6;

    /**
     * The shrinker tries turning off or removing individual cells only if the input has at most this many cells. A
     * larger input would be too big for a person to read anyway.
     */
    private static final int READABLE_CELLS = 400;

    /**
     * If an input holds many boards, only this many at its start are made smaller. Shrinking each board takes many runs
     * of the user's program.
     */
    private static final int MOST_CASES_SHRUNK = 4;

    private final Trials trials;
    private final RandomCases randomCases;
    private final Problem problem;
    private final Bounds bounds;
    private final Setup largestAnswer;
    private final long deadline = System.nanoTime() + TIME_LIMIT.toNanos();

    /**
     * Creates a shrinker for the most recent input on which the user's program failed.
     *
     * @param largestAnswer a board that needs very many moves. The shrinker tries pieces of this board, because they
     *     are more likely than random boards to make the program's move counter overflow
     */
    Shrinker(Trials trials, RandomCases randomCases, Setup largestAnswer) {
        this.largestAnswer = largestAnswer;
        this.trials = trials;
        this.randomCases = randomCases;
        problem = randomCases.problem();
        bounds = randomCases.bounds();
    }

    /**
     * Shrinks the input, and leaves the smallest failing input in {@link Trials#failure}. Returns false on time-out.
     */
    boolean shrink() throws IOException, Refusal {
        // Small inputs run quickly even in a slow program, so they are tried before the large input is cut down.
        trials.anyFails(smallCases(cells(), size -> FIRST_DRAWS_PER_SMALL_SIZE)
                .takeWhile(any -> hasTime())
                .map(randomCases::inputOf));
        if (input().size() > MOST_CASES_SHRUNK) {
            // Try an input with the same number of boards, all of the smallest size. This helps if the bug depends only
            // on how many boards the input has.
            Setup plain = randomCases.boards(bounds.smallest()).solvable(randomCases.random());
            trials.fails(Collections.nCopies(input().size(), plain));
        }
        dropCases();
        // An input may hold several boards, and shrinking one board can allow another to shrink. So repeat until
        // nothing gets smaller.
        long before;
        boolean movesChanged;
        do {
            before = cells();
            movesChanged = false;
            for (int index = 0; index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
                shorten(index, 0, 1);
                if (bounds.shape() == Bounds.Shape.RECTANGLE) {
                    shorten(index, 1, 0);
                }
                trySmallSizes(index);
                movesChanged |= simplifyMoves(index);
            }
        } while (movesChanged || (cells() < before && input().size() > 1));
        for (int index = 0; cells() <= READABLE_CELLS && index < Math.min(MOST_CASES_SHRUNK, input().size()); index++) {
            turnCellsOff(index);
        }
        return hasTime();
    }

    private List<Setup> input() {
        return Case.setups(trials.failure().cases());
    }

    private long cells() {
        return input().stream().mapToLong(setup -> setup.size().cells()).sum();
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }

    /**
     * Tries each candidate board in place of the board at this index of the failing input. Returns true as soon as the
     * user's program fails on one of the changed inputs.
     */
    private boolean anyFails(int index, Stream<Setup> candidates) throws IOException, Refusal {
        List<Setup> input = input();
        return trials.anyFails(candidates.takeWhile(any -> hasTime()).map(candidate -> {
            List<Setup> changed = new ArrayList<>(input);
            changed.set(index, candidate);
            return changed;
        }));
    }

    /**
     * Removes as many boards as possible from an input of several boards, while the program still fails on it. It first
     * tries to remove half of the boards at once, then ever smaller chunks. Only a few unsuccessful removals are tried
     * for each chunk size, because each costs one run of the program.
     */
    private void dropCases() throws IOException, Refusal {
        Range allowed = problem.format().framing().cases();
        for (int chunk = (input().size() + 1) / 2; chunk >= 1; chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
            int from = 0;
            for (int kept = 0; kept < 2 * MOST_CASES_SHRUNK && from < input().size() && hasTime(); ) {
                List<Setup> fewer = new ArrayList<>(input());
                fewer.subList(from, Math.min(fewer.size(), from + chunk)).clear();
                if (!allowed.contains(fewer.size()) || !trials.fails(fewer)) {
                    from += chunk;
                    kept++;
                }
            }
        }
    }

    /**
     * Removes rows or columns from one board while the program still fails. It first tries to remove many at once, and
     * then halves that number repeatedly. Pass {@code rows = 1, columns = 0} to remove rows, or {@code rows = 0,
     * columns = 1} to remove columns.
     */
    private void shorten(int index, int rows, int columns) throws IOException, Refusal {
        Size first = input().get(index).size();
        for (int step = Integer.highestOneBit(rows * first.rows() + columns * first.columns()); step >= 1; step /= 2) {
            boolean shorter = true;
            while (shorter) {
                Setup setup = input().get(index);
                Size size = setup.size();
                List<Size> below = IntStream.range(step, step + LONGEST_PERIOD)
                        .mapToObj(less ->
                                bounds.size(size.rows() - less * rows, Math.max(0, size.columns() - less * columns)))
                        .filter(bounds::allows)
                        .toList();
                Stream<Size> sizes = Stream.concat(
                        below.stream().limit(1),
                        below.stream()
                                .filter(other -> haveSameUnsolvableRate(size, other))
                                .limit(1));
                shorter = anyFails(index, sizes.distinct().flatMap(less -> smaller(setup, less)));
            }
        }
    }

    /**
     * Returns whether random boards of the two sizes are equally likely to be unsolvable. If a program mishandles
     * unsolvable boards at one of two such sizes, it is likely to fail at the other size too.
     */
    private boolean haveSameUnsolvableRate(Size size, Size other) {
        return problem.puzzle().randomUnsolvableRate(size) == problem.puzzle().randomUnsolvableRate(other);
    }

    /**
     * Returns boards of a smaller size to try in place of a failing board. They are, in order:
     *
     * <ul>
     * <li>the top left part of the failing board;
     * <li>the top left part of the board that needs the most moves;
     * <li>the bottom right part of the failing board;
     * <li>a random board.
     * </ul>
     *
     * <p>Cutting a board can make it unsolvable, so each top left part is also tried with a small change that makes it
     * solvable.
     */
    private Stream<Setup> smaller(Setup setup, Size size) {
        Stream<Setup> fromStart = Stream.of(setup, largestAnswer)
                .filter(whole ->
                        whole.size().rows() >= size.rows() && whole.size().columns() >= size.columns())
                .map(whole -> crop(whole, size, false))
                .flatMap(this::withSolvableVariant);
        return Stream.concat(fromStart, Stream.of(crop(setup, size, true), randomCases.draw(size)));
    }

    /**
     * Returns the given board, followed by a solvable version of it. The solvable version is made by changing at most
     * the last two cells, and is left out if no such change works.
     */
    private Stream<Setup> withSolvableVariant(Setup setup) {
        Puzzle puzzle = problem.puzzle();
        int colours = puzzle.symbols().length();
        int last = setup.size().cells() - 1;
        Stream<Setup> repaired = IntStream.range(0, colours * colours)
                .mapToObj(ending -> BoardGenerator.advanced(
                        puzzle,
                        BoardGenerator.advanced(puzzle, setup, last, ending % colours),
                        Math.max(0, last - 1),
                        ending / colours))
                .filter(candidate -> !(puzzle.read(candidate).solve(0) instanceof Outcome.Unsolvable))
                .limit(1);
        return Stream.concat(Stream.of(setup), repaired);
    }

    private Setup crop(Setup setup, Size size, boolean keepEnd) {
        Size whole = setup.size();
        int top = keepEnd ? whole.rows() - size.rows() : 0;
        int left = keepEnd ? whole.columns() - size.columns() : 0;
        return part(
                setup,
                size,
                IntStream.range(0, size.cells())
                        .map(cell -> (top + cell / size.columns()) * whole.columns() + left + cell % size.columns()));
    }

    /**
     * Cuts a smaller board of the given size out of {@code setup}. Only the cells with the indexes in {@code kept}
     * remain.
     */
    private Setup part(Setup setup, Size size, IntStream kept) {
        int[] cells = kept.toArray();
        UnaryOperator<String> part = board -> board.isEmpty()
                ? board
                : new String(IntStream.of(cells).map(board::charAt).toArray(), 0, cells.length);
        MoveBounds moveBounds = problem.format().moveBounds();
        DeclaredMoves moves =
                moveBounds == null ? null : moveBounds.restrictedTo(requireNonNull(setup.declaredMoves()), cells);
        return new Setup(size, part.apply(setup.start()), part.apply(setup.target()), moves);
    }

    /**
     * Simplifies the moves of one board in the failing input. This applies only to problems whose input defines the
     * moves, as in "each move flips k neighbouring cells". It tries simpler moves, such as a smaller k, and also tries
     * removing single cells. A change is kept if the user's program still fails. Returns whether anything changed.
     */
    private boolean simplifyMoves(int index) throws IOException, Refusal {
        MoveBounds moveBounds = problem.format().moveBounds();
        boolean changed = false;
        while (moveBounds != null && anyFails(index, withSimplerMoves(input().get(index), moveBounds))) {
            changed = true;
        }
        return changed;
    }

    /**
     * Returns simpler versions of a failing board, to be tried in order. The first versions have simpler moves, such as
     * moves that flip fewer cells. The remaining versions each have one cell removed. If the rule is "a move flips k
     * neighbouring cells", each shortened board is also tried with k - 1, so that the move shrinks along with the
     * board.
     */
    private Stream<Setup> withSimplerMoves(Setup setup, MoveBounds moveBounds) {
        int cells = setup.size().cells();
        Size shorter = Size.Row.of(cells - 1);
        Stream<Setup> withoutOneCell = IntStream.range(0, bounds.allows(shorter) && cells <= READABLE_CELLS ? cells : 0)
                .mapToObj(removed ->
                        part(setup, shorter, IntStream.range(0, cells).filter(cell -> cell != removed)))
                .flatMap(less -> setup.declaredMoves() instanceof DeclaredMoves.Width width
                        ? Stream.of(less, less.withDeclaredMoves(new DeclaredMoves.Width(width.k() - 1)))
                        : Stream.of(less));
        Stream<Setup> simpler = moveBounds
                .simpler(requireNonNull(setup.declaredMoves()))
                .filter(moves -> moveBounds.allows(moves, cells))
                .flatMap(moves -> Stream.of(
                        setup.withDeclaredMoves(moves),
                        randomCases.draw(problem.format().boards(setup.size(), moves))));
        return Stream.concat(simpler, withoutOneCell);
    }

    private void trySmallSizes(int index) throws IOException, Refusal {
        boolean alone = input().size() == 1;
        Predicate<Size> isExhaustive = size -> alone && randomCases.hasFewCases(size, MOST_EXHAUSTIVE_CASES);
        int failingCells = input().get(index).size().cells();
        anyFails(
                index,
                smallCases(
                        failingCells, size -> isExhaustive.test(size) ? MOST_EXHAUSTIVE_CASES : DRAWS_PER_SMALL_SIZE));
    }

    /**
     * Returns small boards to try in place of a failing board that has {@code failingCells} cells. Every returned board
     * has fewer cells than that. The function {@code most} limits the number of boards of each size.
     */
    private Stream<Setup> smallCases(long failingCells, ToIntFunction<Size> most) {
        return randomCases
                .smallSizes()
                .filter(size -> size.cells() < failingCells)
                .flatMap(size -> randomCases.upTo(most.applyAsInt(size), size));
    }

    /**
     * Turns off as many lit cells of one board as possible, while the user's program still fails. It tries long runs of
     * cells first, and finally one cell at a time.
     */
    private void turnCellsOff(int index) throws IOException, Refusal {
        int cells = input().get(index).size().cells();
        for (int chunk = cells; chunk >= 1; chunk /= 2) {
            for (int from = 0; from < cells; from += chunk) {
                Setup setup = input().get(index);
                int to = Math.min(cells, from + chunk);
                String start = withCellsOff(setup.start(), from, to);
                String target = withCellsOff(setup.target(), from, to);
                anyFails(
                        index,
                        Stream.of(
                                setup.withStart(start).withTarget(target),
                                setup.withStart(start),
                                setup.withTarget(target)));
            }
        }
    }

    private String withCellsOff(String cells, int from, int to) {
        String blank = problem.puzzle().symbols().substring(0, 1);
        return cells.isEmpty() ? cells : cells.substring(0, from) + blank.repeat(to - from) + cells.substring(to);
    }
}
