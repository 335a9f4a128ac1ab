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
 * Makes an input on which a program fails as small as possible, for {@link CounterexampleSearch}. It tries fewer cases,
 * smaller boards, shorter windows or fewer links, and finally fewer lit cells. It keeps each change after which the
 * program still fails. The current input is always the latest failure in {@link Trials}.
 */
final class Shrinker {
    /** Shrinking stops after this time, because the user is waiting and every attempt runs the program again. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(90);

    /** If a small board size has at most this many possible cases, all of them are tried, so no failure is missed. */
    private static final int MOST_EXHAUSTIVE_CASES = 1024;

    /**
     * A first quick pass tries this many cases of each small size. A later pass tries {@link #DRAWS_PER_SMALL_SIZE}.
     */
    private static final int FIRST_DRAWS_PER_SMALL_SIZE = 2;

    private static final int DRAWS_PER_SMALL_SIZE = 24;

    /**
     * The share of unsolvable boards often repeats as the size grows, for example every 3 cells in a row of bulbs. The
     * shrinker looks at this many consecutive sizes to find one with the same share as the failing size.
     */
    private static final int LONGEST_PERIOD = 6;

    /**
     * Single cells are turned off or removed only in inputs up to this size. Nobody reads a larger input cell by cell.
     */
    private static final int READABLE_CELLS = 400;

    /**
     * Only this many cases at the start of an input are shrunk one by one, because each takes many runs of the program.
     */
    private static final int MOST_CASES_SHRUNK = 4;

    private final Trials trials;
    private final RandomCases randomCases;
    private final Problem problem;
    private final Bounds bounds;
    private final Setup largestAnswer;
    private final long deadline = System.nanoTime() + TIME_LIMIT.toNanos();

    /**
     * Creates a shrinker for the latest failure in the trials.
     *
     * @param largestAnswer a case that needs very many moves. If the program's counter overflows, a part of this case
     *     is likely to show that bug on a smaller board than a random case would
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
            // The bug may depend only on the number of cases, so the same number of tiny cases is tried.
            Setup plain = randomCases.boards(bounds.smallest()).solvable(randomCases.random());
            trials.fails(Collections.nCopies(input().size(), plain));
        }
        dropCases();
        // Shrinking one case can allow another case to shrink, so the loop repeats until nothing gets smaller.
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

    /** Replaces the case at this index with each candidate in turn. Returns true as soon as the program fails. */
    private boolean anyFails(int index, Stream<Setup> candidates) throws IOException, Refusal {
        List<Setup> input = input();
        return trials.anyFails(candidates.takeWhile(any -> hasTime()).map(candidate -> {
            List<Setup> changed = new ArrayList<>(input);
            changed.set(index, candidate);
            return changed;
        }));
    }

    /**
     * Removes chunks of consecutive cases, starting with half of the input and ending with single cases. It moves on to
     * the next chunk size after a few failed attempts, so that a long input does not cost one run for each case.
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
     * Shrinks the board of one case in one direction, by steps that halve. Pass {@code rows = 1, columns = 0} to remove
     * rows, or {@code rows = 0, columns = 1} to remove columns.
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
     * Returns whether random boards of both sizes are equally likely to be unsolvable. A bug in handling unsolvable
     * boards often appears only at such similar sizes.
     */
    private boolean haveSameUnsolvableRate(Size size, Size other) {
        return problem.puzzle().randomUnsolvableRate(size) == problem.puzzle().randomUnsolvableRate(other);
    }

    /**
     * Returns candidates of a smaller size. They are the beginnings of this case and of the case with the largest
     * answer, solvable variants of both, the end of this case, and a new random case.
     */
    private Stream<Setup> smaller(Setup setup, Size size) {
        Stream<Setup> fromStart = Stream.of(setup, largestAnswer)
                .filter(whole ->
                        whole.size().rows() >= size.rows() && whole.size().columns() >= size.columns())
                .map(whole -> crop(whole, size, false))
                .flatMap(this::withSolvableVariant);
        return Stream.concat(fromStart, Stream.of(crop(setup, size, true), randomCases.draw(size)));
    }

    /** Returns the case, followed by a solvable case that differs at most in its last two cells, if there is one. */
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

    /** Returns a case of the given size that consists of only the cells with the indexes in {@code kept}. */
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
     * Shortens the window or removes links of one case, and removes single cells from it. Returns whether the case
     * changed. It does nothing if the puzzle has fixed moves.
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
     * Returns candidates with a shorter window or fewer links, followed by candidates with one cell removed. A removed
     * cell may have been inside a window, so each such candidate is also tried with a window that is one cell shorter.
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

    /** Returns cases of every small size that has fewer than {@code failingCells} cells, up to {@code most} of each. */
    private Stream<Setup> smallCases(long failingCells, ToIntFunction<Size> most) {
        return randomCases
                .smallSizes()
                .filter(size -> size.cells() < failingCells)
                .flatMap(size -> randomCases.upTo(most.applyAsInt(size), size));
    }

    /** Turns off as many cells of one case as possible, first in long chunks and finally one cell at a time. */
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
